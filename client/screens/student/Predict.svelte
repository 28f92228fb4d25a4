<script lang="ts">
  import { untrack } from 'svelte';
  import type { Prediction } from '../../../shared/protocol';
  import { Attempt } from '../../controls/attempt.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { GUESSES_WORDS } from '../../locales/student/guesses';
  import type { Send } from './commands';
  import WinnerChoice from './WinnerChoice.svelte';

  let { processes, given, send }: { processes: number; given?: Prediction; send: Send } = $props();

  const MOST_MESSAGES = 99_999;

  const words = $derived(say(GUESSES_WORDS));
  const attempt = new Attempt();
  let winner = $state(untrack(() => given?.winner));
  let messages = $state(untrack(() => given?.messages ?? null));
  const saved = $derived(given && given.winner === winner && given.messages === messages);

  function predict(event: SubmitEvent): void {
    event.preventDefault();
    if (!winner || messages === null) return;
    const prediction = { winner, messages };
    void attempt.run(() => send({ type: 'predict', ...prediction }));
  }
</script>

<form class="card stack" onsubmit={predict}>
  <h2>{words.predictTitle}</h2>
  <WinnerChoice picked={winner} onpick={(picked) => (winner = picked)} />
  <NumberField label={words.howMany(processes)} max={MOST_MESSAGES} bind:value={messages} />
  <button class={{ primary: !saved }}>{words.predict}</button>
  <Problem failure={attempt.failure} />
  <p role="status">{saved ? `✓ ${words.predicted}` : ''}</p>
</form>
