// inspect returns what a frame's page says, and what is wrong with it, wide and narrow.
export async function inspect(frame) {
  const page = frame.contentDocument, faults = [];
  await page.fonts.ready;
  for (const width of [360, 1280]) {
    frame.width = width;
    for (const box of page.querySelectorAll("html, .scroll")) {
      if (box.scrollWidth > box.clientWidth) faults.push(`its ${box.localName} scrolls sideways at ${width} px`);
    }
  }
  if (![...page.fonts].some(font => font.status === "loaded")) faults.push("the heading face did not load");
  for (const image of page.images) {
    if (!image.naturalWidth || !image.hasAttribute("alt")) faults.push(`${image.src} is broken or has no alt`);
  }
  for (const field of page.querySelectorAll("input:not([type=hidden]), textarea")) {
    if (!field.labels.length) faults.push(`the field ${field.name} has no label`);
  }
  if (page.querySelectorAll("h1").length !== 1) faults.push("it should have one h1");
  if (page.scripts.length) faults.push("it has a script");
  if (page.cookie) faults.push("a script could read its cookie");
  return { title: page.title, text: page.body.innerText, faults };
}
