import type { Playback } from '../../components/replay/playback.svelte';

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

/**
 * Works a replay by a presenter's key. A clicker's keys step even when a list has the focus, or the
 * first click after picking a speed would pick another. The space bar still opens the list.
 */
export function obeyClicker(
  event: KeyboardEvent,
  playback: Playback,
  shortcuts: Record<string, () => void>,
): void {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey) return;
  const onControl = target instanceof Element && target.matches('button, select');
  const [stride, shortcut] = [STRIDES[key], shortcuts[key.toLowerCase()]];
  if (stride) playback.step(stride);
  else if (shortcut) shortcut();
  else if (key === ' ' && !onControl) playback.toggle();
  else return;
  event.preventDefault();
}
