<script lang="ts">
  // Tells the room that the student is there, or that an input was shown and left. Both are sent
  // only late in a wait, so one who answers in good time sends neither.
  import { untrack } from 'svelte';
  import type { SeatView, TaskId } from '../../../shared/protocol';
  import { SHOWN_WITHIN_MS } from '../../../shared/protocol/limits';
  import type { Send } from './commands';

  interface Props {
    task: TaskId;
    input: number;
    clock: NonNullable<SeatView['clock']>;
    send: Send;
  }

  let { task, input, clock, send }: Props = $props();

  /** An input that comes this late, as after an outage, gets its whole time. */
  const LATE_MS = 2_000;

  let isActive = untrack(() => clock.waitedMs > LATE_MS && !document.hidden);
  let wasSeen = !document.hidden;

  function noteActivity(): void {
    if (!document.hidden) isActive = wasSeen = true;
  }

  $effect(() => {
    const { waitedMs, limitMs } = clock;
    if (limitMs === null) return;
    const since = performance.now() - waitedMs;
    const shownAfterMs = Math.max(limitMs / 2, limitMs - 0.75 * SHOWN_WITHIN_MS);
    let hasTold = false;
    const timer = setInterval(() => {
      const waited = performance.now() - since;
      if (isActive && waited >= limitMs / 3) {
        isActive = false;
        hasTold = true;
        void send({ type: 'active', task });
      } else if (wasSeen && !hasTold && waited >= shownAfterMs) {
        hasTold = true;
        void send({ type: 'shown', task, input });
      }
    }, 200);
    return () => clearInterval(timer);
  });
</script>

<svelte:document
  onpointerdown={noteActivity}
  onkeydown={noteActivity}
  onvisibilitychange={noteActivity}
/>
