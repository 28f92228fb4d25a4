<script lang="ts">
  import type { SceneNode } from '../../../shared/sim/scene';
  import Mark from '../replay/Mark.svelte';
  import type { Point } from './geometry';
  import { CIRCLE } from './geometry';
  import { CROSS, CROWN } from './shapes';

  interface Props {
    node: SceneNode;
    place: Point;
    radius: number;
    caption: string[];
    /** Too many processes for level captions: they point away from the centre instead. */
    crowded: boolean;
    selected: boolean;
    highlighted: boolean;
    slip?: 'mistake' | 'refused';
  }

  let { node, place, radius, caption, crowded, selected, highlighted, slip }: Props = $props();

  const LINE = 11.5;
  const label = $derived(radius < 9 ? `${node.id}` : `P${node.id}`);
  const leads = $derived(!node.down && node.leader === node.id);
  const follows = $derived(!node.down && !leads && typeof node.leader === 'number');
  const above = $derived(place.y < -1);
  const left = $derived(place.x < -1);
  const firstLine = $derived(
    above ? -radius - (leads ? 12 : 8.5) - (caption.length - 1) * LINE : radius + 16.5,
  );
  const angle = $derived((Math.atan2(place.y, place.x) * 180) / Math.PI);
</script>

<g transform="translate({place.x} {place.y})" class={{ down: node.down, leads, highlighted }}>
  <!-- The body is drawn at radius 20, and scaled to fit. -->
  <g transform="scale({radius / 20})">
    {#if node.thinking}<circle class="halo" r="25.5" />{/if}
    {#if selected}<circle class="selected" r="24" />{/if}
    <circle class="body" r="20" />
    {#if node.down}<path class="cross" d={CROSS} transform="scale(13.5)" />{/if}
    {#if leads}<path class="crown" d={CROWN} transform="translate(0 -22) scale(9)" />{/if}
    <text
      class="label"
      y={follows && !crowded ? -4 : 0}
      dy="0.35em"
      font-size={Math.min(crowded ? 23 : 16, 52 / label.length)}
    >
      {label}
    </text>
    {#if follows && !crowded}
      <text class="follows" y="13" font-size={Math.min(9, 27 / `${node.leader}`.length)}>
        ★{node.leader}
      </text>
    {/if}
    {#if slip}<g transform="translate(17 -15)"><Mark type={slip} /></g>{/if}
  </g>
  {#if crowded && caption.length > 0}
    <text
      class="caption"
      transform="rotate({angle}) translate({radius * 1.5}) rotate({left ? 180 : 0})"
      dy="0.35em"
      font-size="7.5"
      text-anchor={left ? 'end' : 'start'}
    >
      {caption[0]}{follows ? ` ★${node.leader}` : ''}
    </text>
  {:else}
    {#each caption as line, index (index)}
      <text
        class={['caption', { first: index === 0 }]}
        x={(place.x / CIRCLE) * 22}
        y={firstLine + index * LINE}
        font-size={index === 0 ? 10.5 : 9.5}
        text-anchor="middle"
      >
        {line}
      </text>
    {/each}
  {/if}
</g>

<style>
  .body {
    fill: var(--surface);
    stroke: var(--ink);
    stroke-width: 1.6;
  }

  .label,
  .follows {
    fill: var(--ink);
    font-weight: 700;
    text-anchor: middle;
  }

  .follows {
    fill: var(--announce);
  }

  .halo {
    fill: var(--attention);
    stroke: var(--ink);
    stroke-dasharray: 0.1 4;
    stroke-linecap: round;
    stroke-width: 1.3;
  }

  .selected {
    fill: none;
    stroke: var(--focus);
    stroke-width: 3.5;
  }

  .highlighted:not(.down, .leads) .body {
    fill: var(--ink);
  }

  .leads .body {
    fill: var(--announce);
  }

  :is(.leads, .down).highlighted .body {
    stroke-width: 4;
  }

  :is(.highlighted:not(.down), .leads) :is(.label, .follows) {
    fill: var(--on-solid);
  }

  .crown {
    fill: #fbbf24;
    stroke: #172033;
    stroke-linejoin: round;
    stroke-width: 0.13;
  }

  .down .body {
    fill: var(--sunken);
    stroke: var(--outline);
    stroke-dasharray: 4 3;
  }

  .down .label {
    fill: var(--muted);
    stroke: var(--sunken);
    stroke-width: 4;
    paint-order: stroke;
  }

  .cross {
    stroke: var(--outline);
    stroke-width: 0.14;
  }

  .caption {
    fill: var(--muted);
  }

  .first {
    fill: var(--ink);
    font-weight: 600;
  }
</style>
