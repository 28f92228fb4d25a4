<script lang="ts">
  import { scaleBand, scaleLinear } from 'd3-scale';
  import type { RunCount } from '../../../shared/protocol';
  import type { TextbookCurve } from '../../../shared/teaching/variation';
  import { swarmOf } from './swarm';

  interface Props {
    curve: TextbookCurve['curve'];
    points: RunCount[];
    /** In em, as is every length here. */
    width: number;
    height: number;
  }

  let { curve, points, width, height }: Props = $props();

  const MARGIN = { left: 2.2, top: 1.2, bottom: 2 };
  /** A token that circled must not flatten the curve. It is drawn at the top, with its count. */
  const MOST_ABOVE_CURVE = 2;
  const COUNT_LETTER = 0.95;
  const LABEL_WIDTH = 2.6;

  const highest = $derived(Math.max(1, ...curve.map(({ messages }) => messages)));
  const top = $derived(
    Math.max(highest, ...points.map(({ total }) => Math.min(total, MOST_ABOVE_CURVE * highest))),
  );
  const y = $derived(
    scaleLinear([0, top * 1.08], [height - MARGIN.bottom, MARGIN.top]).clamp(true),
  );
  const band = $derived(
    scaleBand(
      curve.map(({ x }) => x),
      [MARGIN.left, width],
    ),
  );
  const middleOf = (x: number): number => (band(x) ?? 0) + band.bandwidth() / 2;
  const labelEvery = $derived(Math.ceil(LABEL_WIDTH / band.bandwidth()));
  const columns = $derived(
    curve.map(({ x }) => {
      const own = points.filter((point) => point.x === x);
      return { x, markers: swarmOf(own, y, band.bandwidth()), counts: rangeOf(own) };
    }),
  );

  /** "20", or "22–27". */
  function rangeOf(own: RunCount[]): string {
    const totals = own.map(({ total }) => total);
    return [...new Set([Math.min(...totals), Math.max(...totals)])].join('–');
  }
</script>

<svg aria-hidden="true">
  {#each y.ticks(4).filter(Number.isInteger) as tick (tick)}
    <line class="grid" x1="{MARGIN.left}em" x2="100%" y1="{y(tick)}em" y2="{y(tick)}em" />
    <text class="tick" x="{MARGIN.left - 0.4}em" y="{y(tick)}em">{tick}</text>
  {/each}
  {#each curve as { x, label, messages }, index (x)}
    {const before = $derived(curve[index - 1])}
    {#if before}
      <line
        class="curve"
        x1="{middleOf(before.x)}em"
        y1="{y(before.messages)}em"
        x2="{middleOf(x)}em"
        y2="{y(messages)}em"
      />
    {/if}
    {#if index % labelEvery === 0}
      <text class="place" x="{middleOf(x)}em" y="{height - 0.9}em">{label}</text>
    {/if}
  {/each}
</svg>
{#each columns as { x, markers, counts } (x)}
  {#if markers.length > 0 && counts.length * COUNT_LETTER <= band.bandwidth()}
    {const above = $derived(Math.min(...markers.map((marker) => marker.y - marker.height / 2)))}
    <b aria-hidden="true" style:left="{middleOf(x)}em" style:top="{above}em">
      <span>{counts}</span>
    </b>
  {/if}
  {#each markers as marker (`${marker.points[0].run}/${marker.points.length}`)}
    <i
      aria-hidden="true"
      class={{
        odd: marker.points[0].odd,
        several: marker.labels[0]?.startsWith('×'),
        failed: marker.points[0].outcome !== 'elected',
      }}
      style:left="{middleOf(x) + marker.offset}em"
      style:top="{marker.y}em"
      style:width="{marker.width}em"
      style:height="{marker.height}em"
    >
      {#each marker.labels as label, at (at)}<small>{label}</small>{/each}
    </i>
  {/each}
{/each}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .grid {
    stroke: var(--line);
    stroke-width: 0.08em;
  }

  .curve {
    stroke: var(--muted);
    stroke-dasharray: 0.45em 0.35em;
    stroke-width: 0.16em;
  }

  text {
    dominant-baseline: central;
  }

  .tick {
    fill: var(--muted);
    text-anchor: end;
  }

  .place {
    fill: var(--ink);
    font-weight: 800;
    text-anchor: middle;
  }

  i,
  b {
    position: absolute;
    line-height: 1;
    white-space: nowrap;
    transition:
      left 0.4s,
      top 0.4s;
  }

  b {
    translate: -50% -100%;
  }

  span {
    display: block;
    padding-bottom: 0.15em;
    font-size: 1.35em;
  }

  i {
    --colour: var(--right);
    display: flex;
    flex-wrap: wrap;
    gap: 0.17em 0.4em;
    place-content: center;
    border: 0.15em solid var(--colour);
    border-radius: 0.85em;
    background: var(--colour);
    color: var(--on-solid);
    font-style: normal;
    font-weight: 700;
    translate: -50% -50%;
    animation: land 0.7s ease-out;
  }

  small:not(:only-child) {
    min-width: 1.35em;
    text-align: center;
  }

  small {
    font-size: 0.88em;
  }

  .odd {
    background: var(--surface);
    color: var(--colour);
  }

  /* Square, so that colour is not all that tells it apart. */
  .failed {
    --colour: var(--wrong);
    border-radius: 0.15em;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 2.5;
    }
  }
</style>
