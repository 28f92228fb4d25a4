<script lang="ts">
  import type { SeatView } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';

  let { clock }: { clock: SeatView['clock'] } = $props();

  /** With a limit, the nudge comes half way to it instead. */
  const NUDGE_AFTER_MS = 30_000;

  const words = $derived(say(STUDENT_WORDS));
  const reading = $derived(clock);
  const limitMs = $derived(reading?.limitMs ?? null);
  let waitedMs = $state(0);
  /** Past the limit, this phone is cut off and can't tell what has happened. */
  const due = $derived(
    reading &&
      (limitMs === null
        ? waitedMs >= NUDGE_AFTER_MS
        : waitedMs >= limitMs / 2 && waitedMs < limitMs),
  );

  $effect(() => {
    waitedMs = reading?.waitedMs ?? 0;
    if (!reading) return;
    const since = Date.now() - reading.waitedMs;
    const timer = setInterval(() => (waitedMs = Date.now() - since), 250);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (due && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([150, 100, 150]);
  });
</script>

<!-- Said once: a countdown read aloud every second would drown the input. -->
<span class="visually-hidden" aria-live="assertive">{due ? words.nudge : ''}</span>
{#if due}
  <p role="timer">
    {limitMs === null ? words.nudge : words.countdown(Math.ceil((limitMs - waitedMs) / 1000))}
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset: -0.25rem;
    display: grid;
    place-content: center;
    line-height: 1.1;
    border-radius: 0.4rem;
    background: var(--attention);
    color: var(--ink);
    font-weight: 700;
    text-align: center;
    animation: pulse 1s 3;
  }

  @keyframes pulse {
    50% {
      box-shadow: 0 0 0 0.3rem var(--attention);
    }
  }
</style>
