<script lang="ts">
  import type { ProgramTask } from '../../../../../shared/model/program-task';
  import type { Failure } from '../../../../../shared/programs/failure';
  import { firstFailureOf, levelsPassed } from '../../../../../shared/programs/judge';
  import { say } from '../../../../lib/language.svelte';
  import { MARKING_WORDS } from '../../../../locales/program/marking';
  import type { Row } from './rows';
  import { loadingFailureOf, whyUnmarked } from './rows';

  interface Props {
    task: ProgramTask;
    rows: readonly Row[];
    onopen: (row: Row, failure: Failure) => void;
  }

  let { task, rows, onopen }: Props = $props();

  const words = $derived(say(MARKING_WORDS));
  const titles = $derived(task.levels.map(({ title }) => say(title)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label={words.table} tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col" class="text">{words.student}</th>
        {#each titles as title (title)}<th scope="col" class="level">{title}</th>{/each}
        <th scope="col">{words.total}</th>
        <th scope="col" class="text">{words.firstBug}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.submission)}
        {const { submission, results } = $derived(row)}
        {const unloadable = $derived(loadingFailureOf(row))}
        <tr>
          <th scope="row" class="text" title={submission.file}><bdi>{submission.student}</bdi></th>
          {#if unloadable}
            <td class="text" colspan={titles.length}>
              <button onclick={() => onopen(row, unloadable)}>{say(unloadable.why)}</button>
            </td>
            <td><b>0</b>/{titles.length}</td>
            <td class="text">{say(unloadable.bug)}</td>
          {:else if results}
            {const first = $derived(firstFailureOf(results))}
            {#each results as { name, failure }, index (name)}
              <td>
                {#if failure}
                  <button
                    aria-label={words.see(submission.student, titles[index] ?? name)}
                    onclick={() => onopen(row, failure)}
                  >
                    ✗
                  </button>
                {:else}
                  <span class="passed" role="img" aria-label={words.levelPassed}>✓</span>
                {/if}
              </td>
            {/each}
            <td><b>{levelsPassed(results)}</b>/{results.length}</td>
            <td class="text" title={first && say(first.why)}>{first && say(first.bug)}</td>
          {:else}
            {const why = $derived(whyUnmarked(row))}
            <td class={['text', why ? 'problem' : 'muted']} colspan={titles.length + 2}>
              {why ?? words.waiting}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375em;
  }

  th,
  td {
    height: 2.3em;
    padding: 0.15em 0.4em;
    border-bottom: 1px solid var(--line);
    text-align: center;
  }

  thead th {
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.15;
    vertical-align: bottom;
  }

  .level {
    width: 5.2em;
  }

  .text {
    min-width: 9em;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .passed {
    color: var(--right);
    font-weight: 700;
  }

  .text button {
    font-weight: 400;
    text-align: start;
  }

  button {
    min-height: 1.9em;
    padding: 0 0.8em;
    border-color: transparent;
    background: var(--wrong-soft);
    color: var(--wrong);
  }
</style>
