<script lang="ts">
  import { locale } from '../../lib/language.svelte';
  import ChartTable from './ChartTable.svelte';
  import type { ChartPoint, Series } from './series';
  import { linearAxis, logAxis, toneOf } from './series';

  interface Props {
    title: string;
    xLabel: string;
    yLabel: string;
    series: Series[];
    logY?: boolean;
    /** A measured point was clicked, or chosen by keyboard in the table. */
    onpick?: (point: ChartPoint, series: Series) => void;
  }

  let { title, xLabel, yLabel, series, logY = false, onpick }: Props = $props();

  const MOST_MARKERS_ON_A_LINE = 30;

  let pixels = $state(480);
  let em = $state(16);
  // One unit is a sixteenth of the surrounding text's size, so the chart's text grows with it.
  const width = $derived(Math.max(240, (pixels * 16) / (em || 16)));
  const height = $derived(Math.max(210, Math.min(320, width * 0.56)));

  const { format } = $derived(new Intl.NumberFormat(locale(), { maximumFractionDigits: 3 }));
  const points = $derived(series.flatMap((one) => one.points));
  const y = $derived.by(() => {
    const values = points.map((point) => point.y);
    const range: [number, number] = [height - 44, 30];
    return logY ? logAxis(values, range) : linearAxis([0, ...values], range, 5);
  });
  const left = $derived(14 + 7.5 * Math.max(...y.ticks.map((tick) => format(tick).length)));
  const x = $derived(
    linearAxis(
      points.map((point) => point.x),
      [left + 10, width - 18],
      Math.floor(width / 70),
    ),
  );

  function lineThrough(line: ChartPoint[]): string {
    return line.map((point) => `${x.place(point.x)},${y.place(point.y)}`).join(' ');
  }

  function isMarked({ style, points: { length } }: Series): boolean {
    return style === 'points' || (style === 'line' && length <= MOST_MARKERS_ON_A_LINE);
  }
</script>

<figure bind:clientWidth={pixels}>
  <figcaption>{title}</figcaption>
  <div class="em" bind:clientWidth={em}></div>
  <svg class="plot" viewBox="0 0 {width} {height}" role="img" aria-label={title}>
    <text x="0" y="15">{yLabel}</text>
    <text x={(left + width) / 2} y={height - 6} text-anchor="middle">{xLabel}</text>
    {#each y.ticks as tick (tick)}
      <line x1={left} x2={width} y1={y.place(tick)} y2={y.place(tick)} stroke="var(--line)" />
      <text x={left - 6} y={y.place(tick)} dy="0.35em" text-anchor="end">{format(tick)}</text>
    {/each}
    <line x1={left} x2={width} y1={height - 44} y2={height - 44} stroke="var(--outline)" />
    {#each x.ticks as tick (tick)}
      <text x={x.place(tick)} y={height - 26} text-anchor="middle">{format(tick)}</text>
    {/each}

    {#each series as one, position (position)}
      {const { colour, marker } = $derived(toneOf(one, position))}
      {#if one.style !== 'points'}
        <polyline class={one.style} points={lineThrough(one.points)} stroke={colour} />
      {/if}
      {#each isMarked(one) ? one.points : [] as point, index (index)}
        <!-- The keyboard picks from the table below, rather than tabbing through every point. -->
        <g
          role="presentation"
          class={{ pickable: onpick }}
          transform="translate({x.place(point.x)} {y.place(point.y)})"
          onclick={() => onpick?.(point, one)}
        >
          <title>{one.label}: {format(point.x)} → {format(point.y)}</title>
          <circle r="11" fill="transparent" />
          <path
            d={marker}
            fill={colour}
            stroke="var(--surface)"
            stroke-width="0.75"
            transform="scale({one.style === 'points' ? 1.25 : 1})"
          />
        </g>
      {/each}
    {/each}
  </svg>

  <ul>
    {#each series as one, position (position)}
      {const { colour, marker } = $derived(toneOf(one, position))}
      <li>
        <svg viewBox="-14 -7 28 14" aria-hidden="true">
          {#if one.style !== 'points'}
            <polyline class={one.style} points="-14,0 14,0" stroke={colour} />
          {/if}
          {#if isMarked(one)}<path d={marker} fill={colour} />{/if}
        </svg>
        {one.label}
      </li>
    {/each}
  </ul>
  <ChartTable {title} {xLabel} {yLabel} {series} {onpick} />
</figure>

<style>
  figure {
    min-width: 0;
  }

  .em {
    width: 1em;
  }

  figcaption {
    font-weight: 700;
  }

  .plot {
    display: block;
    width: 100%;
  }

  text {
    fill: var(--muted);
    font-size: 13px;
  }

  polyline {
    fill: none;
    stroke-linejoin: round;
    stroke-width: 2.25;
  }

  .dashed {
    stroke-dasharray: 6 4;
    stroke-width: 1.5;
  }

  .pickable {
    cursor: pointer;
  }

  .pickable:hover circle {
    fill: var(--attention);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em 1em;
    margin: 0;
    padding: 0;
    font-size: 0.85em;
    list-style: none;
  }

  li svg {
    width: 2em;
    vertical-align: middle;
  }
</style>
