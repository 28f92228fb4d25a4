<script lang="ts">
  import type { Level } from '../../../../shared/model/program-task';
  import type { LevelResult } from '../../../../shared/programs/judge';
  import { say } from '../../../lib/language.svelte';
  import { PROGRAM_WORDS } from '../../../locales/program/page';

  interface Props {
    levels: readonly Level[];
    results: readonly LevelResult[];
    running: boolean;
  }

  let { levels, results, running }: Props = $props();

  const words = $derived(say(PROGRAM_WORDS));

  function stateOf(index: number): keyof typeof words.states {
    const result = results[index];
    if (result) return result.failure ? 'failed' : 'passed';
    return running && index === results.length ? 'trying' : 'untried';
  }
</script>

<ol aria-label={words.levels}>
  {#each levels as { name, title, about }, index (name)}
    {const state = $derived(stateOf(index))}
    <li class={state} title={say(about)}>
      <b aria-hidden="true">{state === 'passed' ? '✓' : state === 'failed' ? '✗' : index + 1}</b>
      <span class="name">{say(title)}</span>
      <span class="visually-hidden">{words.states[state]}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.3em;
    margin: 0;
    padding: 0;
    font-size: 0.875em;
    list-style: none;
  }

  li {
    position: relative;
    display: flex;
    flex: auto;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    padding: 0.35em 0.5em;
    border-radius: 0.6em;
    background: var(--sunken);
    color: var(--muted);
    line-height: 1.2;
  }

  b {
    min-width: 0.9em;
    text-align: center;
  }

  .trying {
    background: var(--attention-soft);
    color: var(--ink);
  }

  .passed {
    background: var(--right-soft);
    color: var(--right);
  }

  .failed {
    background: var(--wrong-soft);
    color: var(--wrong);
  }

  @media (max-width: 52rem) {
    li:not(.failed) .name {
      position: absolute;
      opacity: 0;
      font-size: 0;
    }
  }
</style>
