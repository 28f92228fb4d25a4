import type { Playback } from '../../components/replay/playback.svelte';
import { CLICKER_STRIDES } from '../../components/room/clicker-keys';

const STRIDES: Record<string, number> = { ...CLICKER_STRIDES, Home: -Infinity, End: Infinity };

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
  // Past either end, the click is left for the lecture's next step.
  const isSpent = playback.position === (Number(stride) > 0 ? playback.length : 0);
  if (stride && isSpent && !(target instanceof HTMLSelectElement)) return;
  if (stride) playback.step(stride);
  else if (shortcut) shortcut();
  else if (key === ' ' && !onControl) playback.toggle();
  else return;
  event.preventDefault();
}
