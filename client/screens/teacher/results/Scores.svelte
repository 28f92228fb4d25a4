<script lang="ts" generics="Row extends MarkCounts">
  import type { Snippet } from 'svelte';
  import type { MarkCounts } from '../../../../shared/referee/marks';
  import { accuracy, MARKS, participation } from '../../../../shared/referee/marks';
  import { locale, say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';

  interface Props {
    label: string;
    heading: string;
    rows: Row[];
    name: Snippet<[Row]>;
  }

  let { label, heading, rows, name }: Props = $props();

  const words = $derived(say(RESULTS_WORDS));
  const percent = $derived(new Intl.NumberFormat(locale(), { style: 'percent' }));
  const shown = (figure?: number): string =>
    figure === undefined ? '–' : percent.format(figure / 100);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
<div class="scroller" role="group" aria-label={label} tabindex="0">
  <table class="ledger" aria-label={label}>
    <thead>
      <tr>
        <th scope="col">{heading}</th>
        <th scope="col">{words.accuracy}</th>
        <th scope="col">{words.participation}</th>
        {#each MARKS as count (count)}<th scope="col">{words.counts[count]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, position (position)}
        <tr>
          <th scope="row">{@render name(row)}</th>
          <td><b>{shown(accuracy(row))}</b></td>
          <td><b>{shown(participation(row))}</b></td>
          {#each MARKS as count (count)}<td>{row[count]}</td>{/each}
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
