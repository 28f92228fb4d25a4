<script lang="ts" generics="Row extends Marked">
  import type { Snippet } from 'svelte';
  import { FIGURES } from '../../../../shared/gradebook/figures';
  import type { Marked } from '../../../../shared/protocol';
  import { MARKS } from '../../../../shared/referee/marks';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';
  import { figureText } from '../totals';

  interface Props {
    label: string;
    heading: string;
    rows: Row[];
    /** Homework's rounds and totals are in points, which say no more than the figures do. */
    hideCounts?: boolean;
    name: Snippet<[Row]>;
  }

  let { label, heading, rows, hideCounts = false, name }: Props = $props();

  const words = $derived(say(RESULTS_WORDS));
  const counts = $derived(hideCounts ? [] : MARKS);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="scroller" role="group" aria-label={label} tabindex="0">
  <table class="ledger" aria-label={label}>
    <thead>
      <tr>
        <th scope="col">{heading}</th>
        {#each FIGURES as figure (figure)}<th scope="col">{words.figures[figure]}</th>{/each}
        {#each counts as count (count)}<th scope="col">{words.counts[count]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, position (position)}
        <tr>
          <th scope="row">{@render name(row)}</th>
          {#each FIGURES as figure (figure)}<td class={{ mark: figure === 'score' }}>
              {figureText(row[figure])}
            </td>{/each}
          {#each counts as count (count)}<td>{row[count]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow-x: auto;
  }

  .mark {
    font-weight: 700;
  }

  thead th:first-child {
    width: 40%;
    min-width: 10rem;
  }
</style>
