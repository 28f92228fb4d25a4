<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { HistoryEntry } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import InputLine from './InputLine.svelte';
  import { answerText } from './wording';

  let { algorithm, entries }: { algorithm: Algorithm; entries: HistoryEntry[] } = $props();

  const words = $derived(say(PLAY_WORDS));
</script>

{#if entries.length === 0}
  <p class="muted">{words.noHistory}</p>
{:else}
  <ol class="stack">
    {#each entries as { input, answer, verdict, byBot }, index (index)}
      <li>
        <InputLine {algorithm} {input} />
        <p>{answerText(algorithm, answer)}</p>
        {#if byBot}
          <small class="muted">{words.byBot}</small>
        {:else if verdict}
          <small class={verdict === 'wrong' ? 'problem' : 'muted'}>{words.verdict[verdict]}</small>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    margin: 0;
    padding-left: 1.75rem;
    font-size: 0.9375rem;
  }
</style>
