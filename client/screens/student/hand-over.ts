/** Longer than a thumb takes to finish a tap that it has begun. */
const DEAF_MS = 600;

let timer: ReturnType<typeof setTimeout> | undefined;

/** For when a question gives way: a tap that was meant for it lands on nothing. */
export function handOver(): void {
  const { style } = document.body;
  style.pointerEvents = 'none';
  clearTimeout(timer);
  timer = setTimeout(() => (style.pointerEvents = ''), DEAF_MS);
  // If the question took the focus with it, the keyboard goes on from the input.
  setTimeout(() => {
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('main [tabindex="-1"]')?.focus({ preventScroll: true });
  });
}
