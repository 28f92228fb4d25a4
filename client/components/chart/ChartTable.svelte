<script lang="ts">
  import { locale, say } from '../../lib/language.svelte';
  import { CHART_WORDS } from '../../locales/chart';
  import type { ChartPoint, Series } from './series';

  interface Props {
    title: string;
    xLabel: string;
    yLabel: string;
    series: Series[];
    onpick?: (point: ChartPoint, series: Series) => void;
  }

  let { title, xLabel, yLabel, series, onpick }: Props = $props();

  let open = $state(false);
  const { format } = $derived(new Intl.NumberFormat(locale(), { maximumFractionDigits: 3 }));
</script>

<details bind:open>
  <summary>{say(CHART_WORDS).asTable}</summary>
  {#if open}
    <table>
      <caption class="visually-hidden">{title}</caption>
      <thead>
        <tr>
          <th scope="col">{say(CHART_WORDS).series}</th>
          <th scope="col">{xLabel}</th>
          <th scope="col">{yLabel}</th>
        </tr>
      </thead>
      <tbody>
        {#each series as one, position (position)}
          {#each one.points as point, index (index)}
            <tr>
              <th scope="row">{one.label}</th>
              <td>{format(point.x)}</td>
              <td>
                {#if onpick && one.style !== 'dashed'}
                  <button class="small" onclick={() => onpick(point, one)}>
                    {format(point.y)}
                  </button>
                {:else}
                  {format(point.y)}
                {/if}
              </td>
            </tr>
          {/each}
        {/each}
      </tbody>
    </table>
  {/if}
</details>

<style>
  details {
    font-size: 0.875rem;
  }

  summary {
    padding-block: 0.25rem;
    color: var(--muted);
    cursor: pointer;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.2rem 0.4rem;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }

  th:first-child {
    text-align: left;
  }

  tbody th {
    font-weight: 400;
  }
</style>
