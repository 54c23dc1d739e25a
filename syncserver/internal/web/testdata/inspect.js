// inspect returns what a frame's page says, and what is wrong with it, wide and narrow.
export async function inspect(frame) {
  const page = frame.contentDocument, faults = [];
  for (const width of [1280, 360]) {
    frame.width = width;
    const root = page.documentElement;
    if (root.scrollWidth > root.clientWidth) faults.push(`it scrolls sideways at ${width} px`);
  }
  await page.fonts.ready;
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
