/** Clickers send the page keys, or else one pair of arrows. */
const STRIDES: Record<string, number> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
  Home: -Infinity,
  End: Infinity,
};

/** Works a replay by a presenter's key, unless the key is meant for something else. */
export function obeyClicker(
  event: KeyboardEvent,
  replay: { step(stride: number): void; toggle(): void },
): void {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey || target instanceof HTMLSelectElement) return;
  const stride = STRIDES[key];
  if (stride) replay.step(stride);
  else if (key === ' ' && !(target instanceof HTMLButtonElement)) replay.toggle();
  else return;
  event.preventDefault();
}
