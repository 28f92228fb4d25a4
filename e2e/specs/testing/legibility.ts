import { expect } from '@playwright/test';

/** Runs in the page: whatever a hall could not read, being small, covered or off the screen. */
export function illegibleText(leastPixels) {
  const faults = [];
  const boxes = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, text] = [node.parentElement, node.data.trim()];
    if (!text || element.closest('desc, option, .visually-hidden, .toolbar')) continue;
    if (!element.checkVisibility({ opacityProperty: true })) continue;

    const block = element.closest('main div') ?? document.body;
    const scale =
      element.getScreenCTM?.().a ?? block.getBoundingClientRect().width / block.offsetWidth;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < leastPixels - 0.05) faults.push(`"${text}" is ${size.toFixed(1)} px`);

    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // The letters themselves, without the spacing between lines.
      const middle = top + height / 2;
      const box = {
        text,
        left: left + 1,
        right: right - 1,
        top: middle - size * 0.45,
        bottom: middle + size * 0.45,
      };
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
        faults.push(`"${text}" is off the screen`);
      }
      const covered = boxes.find(
        (other) =>
          Math.max(box.left, other.left) < Math.min(box.right, other.right) &&
          Math.max(box.top, other.top) < Math.min(box.bottom, other.bottom),
      );
      if (covered) faults.push(`"${text}" lies on "${covered.text}"`);
      boxes.push(box);
    }
  }
  return faults;
}

/** Nobody can scroll a projector, so all that it says must lie on the screen, and be legible. */
export async function expectToFit(projector) {
  const outside = () =>
    [...document.querySelectorAll('h1, h2, p, li, svg')]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { top, left, right, bottom } = element.getBoundingClientRect();
        return Math.min(top, left) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map(({ outerHTML }) => outerHTML.slice(0, 120));
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
  ]) {
    await projector.setViewportSize({ width, height });
    await expect.poll(() => projector.evaluate(outside)).toEqual([]);
  }
  await expect.poll(() => projector.evaluate(illegibleText, 18)).toEqual([]);
}
