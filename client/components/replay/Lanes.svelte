<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import { SHAPES } from '../network/shapes';
  import type { Frame } from './frame';
  import type { SpaceTime } from './space-time';

  let { diagram, frame, you }: { diagram: SpaceTime; frame: Frame; you?: ProcessId } = $props();

  const ROOM_FOR_A_TICK = 34;

  const fontSize = $derived(Math.max(10, Math.min(14, frame.laneGap * 0.9)));
  const labelEvery = $derived(Math.ceil(fontSize / frame.laneGap));
  const spans = $derived(
    diagram.spans.filter(({ from, to }) => from < frame.last && to > frame.first),
  );
  const ticks = $derived.by(() => {
    let taken = -Infinity;
    return diagram.ticks.filter(({ column }) => {
      if (!frame.shows(column) || frame.x(column) < taken + ROOM_FOR_A_TICK) return false;
      taken = frame.x(column);
      return true;
    });
  });

  /** The lane, with gaps where its process is down. */
  function lifeline(id: ProcessId): string {
    const gaps = spans
      .filter(({ type, process }) => type === 'down' && process === id)
      .map(({ from, to }) => `H${frame.x(from)}M${frame.x(to)} ${frame.y(id)}`);
    return `M${frame.left} ${frame.y(id)}${gaps.join('')}H${frame.right}`;
  }
</script>

{#each spans as span (span)}
  {const [from, to] = $derived([frame.x(span.from), frame.x(span.to)])}
  {#if span.process === undefined}
    <path
      d="M{from} {frame.top - 12}v-6H{to}v6"
      fill="none"
      stroke="var(--wrong)"
      stroke-width="2"
    />
  {:else if span.type === 'down'}
    <path d="M{from} {frame.y(span.process)}H{to}" stroke="var(--outline)" stroke-dasharray="3 5" />
  {:else}
    <path
      d="M{from} {frame.y(span.process)}H{to}"
      stroke="var(--announce)"
      stroke-opacity="0.3"
      stroke-width={Math.min(8, frame.laneGap / 2)}
    />
  {/if}
{/each}

<g font-size={fontSize} font-weight="700">
  {#each diagram.lanes as id, place (id)}
    {const y = $derived(frame.y(id))}
    {const leader = $derived(diagram.named.get(id))}
    <path
      d={lifeline(id)}
      fill="none"
      stroke="var(--outline)"
      stroke-width={id === you ? 2 : Math.min(1, frame.laneGap / 12)}
    />
    {#if place % labelEvery === 0}
      {#if id === you}
        <rect
          y={y - fontSize * 0.7}
          width={frame.left - 2}
          height={fontSize * 1.4}
          rx="5"
          fill="var(--ink)"
        />
      {/if}
      <text x="3" y={y + fontSize * 0.36} fill={id === you ? 'var(--on-solid)' : 'var(--ink)'}>
        P{id}
      </text>
      {#if frame.showsEnd && typeof leader === 'number'}
        <g transform="translate({frame.right + 10} {y})" fill="var(--announce)">
          <path d={SHAPES.announce} transform="scale({fontSize * 0.36})" />
          <text x="7" y={fontSize * 0.36}>{leader}</text>
        </g>
      {/if}
    {/if}
  {/each}
</g>

<g font-size="11" fill="var(--muted)" text-anchor="middle">
  {#each ticks as { column, tick } (column)}
    <text x={frame.x(column)} y={frame.bottom + 25}>t={tick}</text>
  {/each}
  {#if frame.first > 1}<text x={frame.left / 2} y={frame.bottom + 25}>◂ …</text>{/if}
  {#if !frame.showsEnd}<text x={frame.right + 16} y={frame.bottom + 25}>… ▸</text>{/if}
</g>
