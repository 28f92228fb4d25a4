<script lang="ts">
  import { untrack } from 'svelte';
  import type { Prediction } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { GUESSES_WORDS } from '../../locales/student/guesses';
  import type { Send } from './commands.svelte';
  import { Errand } from './commands.svelte';
  import Problem from './Problem.svelte';
  import WinnerChoice from './WinnerChoice.svelte';

  let { processes, given, send }: { processes: number; given?: Prediction; send: Send } = $props();

  const MOST_MESSAGES = 99_999;

  const words = $derived(say(GUESSES_WORDS));
  const errand = new Errand();
  let winner = $state(untrack(() => given?.winner));
  let messages = $state(untrack(() => given?.messages ?? null));
  const saved = $derived(given && given.winner === winner && given.messages === messages);

  function predict(event: SubmitEvent): void {
    event.preventDefault();
    if (winner && messages !== null) void errand.run(send, { type: 'predict', winner, messages });
  }
</script>

<form class="card stack" onsubmit={predict}>
  <h2>{words.predictTitle}</h2>
  <WinnerChoice picked={winner} onpick={(picked) => (winner = picked)} />
  <label class="field">
    {words.howMany(processes)}
    <input
      type="number"
      inputmode="numeric"
      min="0"
      max={MOST_MESSAGES}
      required
      bind:value={messages}
    />
  </label>
  <button class={{ primary: !saved }}>{words.predict}</button>
  <Problem error={errand.error} />
  <p role="status">{saved ? `✓ ${words.predicted}` : ''}</p>
</form>
