/** Clickers send the page keys, or else one pair of arrows. */
export const CLICKER_STRIDES: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Zero for any other key, and for one that is held down or has been used already. */
export function clickOf(event: KeyboardEvent): number {
  const { key, repeat, defaultPrevented, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (repeat || defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return 0;
  return CLICKER_STRIDES[key] ?? 0;
}
