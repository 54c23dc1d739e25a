// What is wrong with the page, at the window's present width.
(() => {
  const faults = [], page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("it scrolls sideways");
  for (const box of document.querySelectorAll(".panel, .unit, .figures div")) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`"${box.innerText.slice(0, 30)}" spills out of its box`);
  }
  if (![...document.fonts].some(font => font.status === "loaded")) faults.push("the heading face did not load");
  for (const image of document.images) {
    if (image.complete && !image.naturalWidth || !image.hasAttribute("alt")) faults.push(`${image.src} is broken or has no alt`);
  }
  for (const field of document.querySelectorAll("input:not([type=hidden]), textarea")) {
    if (!field.labels.length) faults.push(`the field ${field.name} has no label`);
  }
  for (const form of document.querySelectorAll("form[method=post]")) {
    if (!form.elements.once) faults.push(`${form.action} can be sent twice`);
    if (/\/(profile|admin|logout)/.test(form.action) && !form.elements.as) faults.push(`${form.action} does not say whose it is`);
  }
  for (const problem of document.querySelectorAll(".problem")) {
    const box = problem.getBoundingClientRect();
    if (!problem.checkVisibility() || box.bottom < 0 || box.top > innerHeight) faults.push("its refusal is out of sight");
  }
  for (const link of document.querySelectorAll("a[href^='/runs/'], a[href^='/players/']")) {
    if (!link.checkVisibility() && !link.closest("details")) faults.push(`${link.pathname} cannot be reached`);
  }
  if (document.querySelectorAll("h1").length !== 1) faults.push("it should have one h1");
  if (document.scripts.length) faults.push("it has a script");
  if (document.cookie) faults.push("a script could read its cookie");
  return faults;
})()
