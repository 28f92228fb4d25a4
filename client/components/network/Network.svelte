<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import type { Scene, SceneNode } from '../../../shared/sim/scene';
  import { say } from '../../lib/language.svelte';
  import { NETWORK_WORDS } from '../../locales/network';
  import { colourOf } from '../kinds';
  import { kindNamed } from '../../../shared/model/kinds';
  import { captionOf, describeNode, describeScene } from './describe';
  import { CIRCLE, clusterArcs, nodeRadius, placeOf, routesOf } from './geometry';
  import Process from './Process.svelte';
  import { ARROWHEAD } from './shapes';
  import Token from './Token.svelte';

  interface Props {
    algorithm: Algorithm;
    scene: Scene;
    /** Makes each process a button. */
    onpick?: (id: ProcessId) => void;
    selected?: ProcessId[];
    highlight?: ProcessId;
    /** The highlighted process has just answered wrongly. */
    slip?: 'mistake' | 'refused';
    label?: string;
  }

  let { algorithm, scene, onpick, selected, highlight, slip, label }: Props = $props();

  const MOST_LEVEL_CAPTIONS = 12;
  const MOST_CAPTIONS = 40;
  const DASHES = { waiting: undefined, 'in-flight': '7 2.5', lost: '1 3', ghost: '3 3' };

  const count = $derived(scene.nodes.length);
  const onRing = $derived(algorithm.topology === 'ring');
  const crowded = $derived(count > MOST_LEVEL_CAPTIONS);
  const radius = $derived(nodeRadius(count, onRing));
  const tokenSize = $derived(Math.max(4, Math.min(onRing ? 9 : 6.5, radius * 0.6)));
  const headSize = $derived(Math.max(4, Math.min(10, radius * 0.6)));
  const routes = $derived(routesOf(scene, onRing, headSize));
  const captions = $derived(
    scene.nodes.map((node) => (count > MOST_CAPTIONS ? [] : captionOf(algorithm, node))),
  );

  const viewBox = $derived.by(() => {
    const lines = Math.max(0, ...captions.map(({ length }) => length));
    const bare = CIRCLE + radius * 1.55;
    const x = lines === 0 ? bare : CIRCLE + (crowded ? radius + 66 : 64);
    const y = crowded ? x : bare + lines * 11.5;
    return `${-x} ${-y} ${2 * x} ${2 * y}`;
  });

  function pickByKey(event: KeyboardEvent, id: ProcessId): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onpick?.(id);
  }
</script>

{#snippet process(node: SceneNode, position: number)}
  <Process
    {node}
    {radius}
    {crowded}
    place={placeOf(position, count)}
    caption={captions[position] ?? []}
    selected={selected?.includes(node.id) ?? false}
    highlighted={node.id === highlight}
    slip={node.id === highlight ? slip : undefined}
  />
{/snippet}

<svg {viewBox} role={onpick ? 'group' : 'img'} aria-label={label ?? say(NETWORK_WORDS).network}>
  <desc>{describeScene(algorithm, scene)}</desc>
  {#if scene.clusters}
    <path class="clusters" d={clusterArcs(scene)} stroke-width={radius * 2.3} />
  {/if}
  {#if onRing}
    <circle class="track" r={CIRCLE} />
    {#each scene.nodes as { id }, position (id)}
      <path
        class="track"
        d="M-2-2.5L1 0L-2 2.5"
        transform="rotate({(360 * (position + 0.5)) / count}) translate(0 {-CIRCLE})"
      />
    {/each}
  {/if}

  {#each routes as { arrow, path, curve, heading } (arrow.serial)}
    <g
      class="arrow {arrow.status}"
      style:color={colourOf(kindNamed(algorithm, arrow.message.kind))}
    >
      <path
        class="shaft"
        d={path}
        stroke-width={headSize / 5}
        stroke-dasharray={DASHES[arrow.status]}
      />
      <path
        d={ARROWHEAD}
        transform="translate({curve[2].x} {curve[2].y}) rotate({heading}) scale({headSize})"
      />
    </g>
  {/each}

  {#each scene.nodes as node, position (node.id)}
    {#if onpick}
      <g
        role="button"
        tabindex="0"
        aria-label={describeNode(algorithm, node)}
        aria-pressed={selected?.includes(node.id)}
        onclick={() => onpick(node.id)}
        onkeydown={(event) => pickByKey(event, node.id)}
      >
        {@render process(node, position)}
      </g>
    {:else}
      {@render process(node, position)}
    {/if}
  {/each}

  <g class="tokens" aria-hidden="true">
    {#each routes as route (route.arrow.serial)}
      <Token {route} kind={kindNamed(algorithm, route.arrow.message.kind)} size={tokenSize} />
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    user-select: none;
  }

  .clusters {
    fill: none;
    stroke: var(--outline);
    stroke-opacity: 0.45;
    stroke-linecap: round;
  }

  .track {
    fill: none;
    stroke: var(--outline);
    stroke-opacity: 0.6;
  }

  .arrow {
    fill: currentColor;
    animation: appear 0.3s;
  }

  .shaft {
    fill: none;
    stroke: currentColor;
  }

  .lost,
  .ghost {
    opacity: 0.65;
  }

  .tokens {
    pointer-events: none;
  }

  [role='button'] {
    cursor: pointer;
  }

  [role='button']:focus:not(:focus-visible) {
    outline: none;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
