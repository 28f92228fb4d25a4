<script lang="ts" generics="Row extends Counts">
  import type { Snippet } from 'svelte';
  import { locale, say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';
  import type { Counts } from './totals';
  import { COUNTS } from './totals';

  interface Props {
    label: string;
    heading: string;
    rows: Row[];
    name: Snippet<[Row]>;
  }

  let { label, heading, rows, name }: Props = $props();

  const words = $derived(say(RESULTS_WORDS));
  const percent = $derived(new Intl.NumberFormat(locale(), { style: 'percent' }));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="scroller" role="group" aria-label={label} tabindex="0">
  <table class="ledger" aria-label={label}>
    <thead>
      <tr>
        <th scope="col">{heading}</th>
        <th scope="col">{words.score}</th>
        {#each COUNTS as count (count)}<th scope="col">{words.counts[count]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, position (position)}
        <tr>
          <th scope="row">{@render name(row)}</th>
          <td><b>{row.offered > 0 ? percent.format(row.right / row.offered) : '–'}</b></td>
          {#each COUNTS as count (count)}<td>{row[count]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    overflow-x: auto;
  }

  thead th:first-child {
    width: 40%;
    min-width: 10rem;
  }
</style>
