import type { Playback } from '../../components/replay/playback.svelte';
import { CLICKER_STRIDES } from '../../components/room/clicker-keys';
import { remote } from './remote.svelte';

const JUMPS: Record<string, number> = { Home: -Infinity, End: Infinity };

/**
 * Works a replay by a presenter's key. In the teacher's browser the clicker's own keys are the
 * lecture's Next and Back. Elsewhere they step this screen alone.
 */
export function obeyClicker(
  event: KeyboardEvent,
  playback: Playback,
  shortcuts: Record<string, () => void>,
): void {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey) return;
  if (remote.send && key in CLICKER_STRIDES) {
    playback.playing = false;
    return;
  }
  const onControl = target instanceof Element && target.matches('button, select');
  const [stride, shortcut] = [JUMPS[key] ?? CLICKER_STRIDES[key], shortcuts[key.toLowerCase()]];
  if (stride) playback.step(stride);
  else if (shortcut) shortcut();
  else if (key === ' ' && !onControl) playback.toggle();
  else return;
  event.preventDefault();
}
