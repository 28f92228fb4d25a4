<!-- The diagrams with their captions and legend, as one picture that stands by itself. -->
<script lang="ts">
  import type { Timeline } from '../../../shared/referee/timeline';
  import { say } from '../../lib/language.svelte';
  import { LEGEND_WORDS } from '../../locales/legend';
  import { colourOf } from '../kinds';
  import { SHAPES } from '../network/shapes';
  import { captionOf } from './captions';
  import Drawing from './Drawing.svelte';
  import { Frame, heightFor } from './frame';
  import { legendOf } from './legend-entries';
  import Sample from './Sample.svelte';
  import { spaceTimeOf } from './space-time';
  import { tracksOf } from './track';

  let { timeline, position }: { timeline: Timeline; position: number } = $props();

  const MARGIN = 24;
  const CAPTION = 30;
  const ENTRY = { width: 240, height: 24 };

  const { algorithm } = $derived(timeline.table.world);
  const width = $derived(Math.max(960, Math.min(2400, timeline.rows.length * 24)));
  const panes = $derived(
    tracksOf(timeline).map((track) => {
      const diagram = spaceTimeOf(track);
      return { diagram, height: heightFor(diagram, 44), ...captionOf(timeline, track, false) };
    }),
  );
  const paneHeight = $derived(CAPTION + (panes[0]?.height ?? 0) + 12);
  const entries = $derived([...algorithm.kinds, ...legendOf(panes.map(({ diagram }) => diagram))]);
  const perLine = $derived(Math.floor(width / ENTRY.width));
  const legendTop = $derived(panes.length * paneHeight + 8);
  const whole = $derived({
    width: width + 2 * MARGIN,
    height: legendTop + Math.ceil(entries.length / perLine) * ENTRY.height + 1.5 * MARGIN,
  });
</script>

<svg
  width={whole.width}
  height={whole.height}
  viewBox="0 0 {whole.width} {whole.height}"
  font-family="Arial, sans-serif"
>
  <title>{say(algorithm.label)}</title>
  <rect width={whole.width} height={whole.height} fill="var(--paper)" />
  <g transform="translate({MARGIN} {MARGIN})" fill="var(--ink)">
    {#each panes as { diagram, height, title, result }, index (index)}
      {const frame = $derived(new Frame(algorithm, diagram, { width, height }, position))}
      <text y={index * paneHeight + 18} font-size="20">
        <tspan font-weight="700">{title}</tspan> · {result}
      </text>
      <g transform="translate(0 {index * paneHeight + CAPTION})">
        <Drawing {algorithm} {diagram} {frame} {position} exhaustive />
      </g>
    {/each}
    {#each entries as entry, index (index)}
      {const x = $derived(14 + (index % perLine) * ENTRY.width)}
      {const y = $derived(legendTop + Math.floor(index / perLine) * ENTRY.height)}
      <g transform="translate({x} {y})">
        {#if typeof entry === 'string'}
          <Sample {entry} />
        {:else}
          <path d={SHAPES[entry.role]} transform="scale(7)" fill={colourOf(entry)} />
        {/if}
        <text x="20" y="5" font-size="14">
          {typeof entry === 'string' ? say(LEGEND_WORDS)[entry] : say(entry.label)}
        </text>
      </g>
    {/each}
  </g>
</svg>
