<!-- What one process knows, and the input that it has to answer. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Knowledge } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';
  import Exhibits from '../play/Exhibits.svelte';
  import InputLine from '../play/InputLine.svelte';
  import MemoryLine from '../play/MemoryLine.svelte';
  import { rangesText } from '../play/wording';

  let { algorithm, knowledge }: { algorithm: Algorithm; knowledge: Knowledge } = $props();

  const words = $derived(say(ASKING_WORDS));
  const [input] = $derived(knowledge.inputs);
</script>

<div class="card stack">
  <p>
    <b>{words.imagine(`P${knowledge.id}`)}</b><br />
    {#if knowledge.neighbours}
      {words.neighbours(rangesText(knowledge.neighbours))}
    {:else if algorithm.topology === 'everyone'}
      {words.among(rangesText(knowledge.knownIds))}
    {/if}
  </p>
  <MemoryLine {algorithm} memory={knowledge.memory} />
  {#if input}
    <p class="input"><InputLine {algorithm} {input} /></p>
    {#if input.exhibits}<Exhibits {algorithm} exhibits={input.exhibits} />{/if}
  {/if}
  <p class="muted">{say(algorithm.label)}</p>
</div>

<style>
  .card {
    --gap: 0.25em;
    padding: 0.5em 0.75em;
  }

  .muted {
    font-size: var(--small-print, 0.8125em);
  }

  .input {
    font-size: 1.125em;
  }
</style>
