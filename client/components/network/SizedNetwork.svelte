<script lang="ts">
  import type { Size } from '../../../shared/drawing/geometry';
  import { drawBackdrop, pathBetween } from '../../../shared/drawing/network/backdrop';
  import type { GraphLayout, Shape } from '../../../shared/drawing/network/layout';
  import { layOut, shapeOf } from '../../../shared/drawing/network/layout';
  import { pictureOf } from '../../../shared/drawing/network/picture';
  import { BRANCH_STYLE, branchesOf } from '../../../shared/drawing/network/progress';
  import { drawReaches } from '../../../shared/drawing/network/reaches';
  import { language, say } from '../../lib/language.svelte';
  import { NETWORK_WORDS } from '../../locales/network';
  import { captionOf, describeArrow, describeNode, describeScene } from './describe';
  import Drawn from './Drawn.svelte';
  import Menu from './Menu.svelte';
  import Process from './Process.svelte';
  import type { NetworkProps } from './props';
  import Tappable from './Tappable.svelte';
  import Token from './Token.svelte';

  let props: NetworkProps & { size: Size; graphLayout?: GraphLayout } = $props();

  const { algorithm, scene, size, graphLayout, hiddenIds, selected, menuAt } = $derived(props);
  const { onpick, onpickmessage, onpickedge, selectedMessages } = $derived(props);
  const words = $derived(say(NETWORK_WORDS));
  // Going through a string keeps the layout for as long as the scenes have the same shape.
  const shapeKey = $derived(JSON.stringify(shapeOf(algorithm.topology, scene)));
  const shape: Shape = $derived(JSON.parse(shapeKey));
  const layout = $derived(layOut(shape, size, graphLayout));
  const notes = $derived(props.notes?.(layout) ?? []);
  const { processes, messages, captions } = $derived(
    pictureOf(algorithm, scene, layout, {
      language: language(),
      captionOf: (node) =>
        props.notes ? [] : captionOf(algorithm, node, node.id === props.highlight),
      flagLabel: words.flag,
      highlight: props.highlight,
      slip: props.slip,
      justSent: props.justSent,
      hiddenIds,
      notes,
      everyToken: onpickmessage !== undefined,
    }),
  );

  const anchor = $derived.by(() => {
    if (menuAt && 'message' in menuAt) {
      const { arrow, token } = messages.find(({ arrow }) => arrow.serial === menuAt.message) ?? {};
      return arrow && token && { box: token.box, label: describeArrow(algorithm, arrow) };
    }
    const place = menuAt && layout.places.get(menuAt.process);
    const side = 2 * layout.radius;
    return place && { box: { ...place, width: side, height: side }, label: `P${menuAt.process}` };
  });
</script>

<svg
  viewBox="0 0 {layout.size.width} {layout.size.height}"
  role={onpick || onpickmessage || onpickedge ? 'group' : 'img'}
  aria-label={props.label ?? words.network}
>
  <desc>{describeScene(algorithm, scene, hiddenIds)}</desc>
  <g><Drawn markup={drawBackdrop(shape, layout)} /></g>
  <g><Drawn markup={drawReaches(algorithm, scene, layout)} /></g>
  {#each branchesOf(scene) as ends (`${ends}`)}
    <path class="branch" d={pathBetween(layout, ends)} pathLength="1" {...BRANCH_STYLE} />
  {/each}
  {#if onpickedge}
    {#each scene.edges ?? [] as [a, b] (`${a},${b}`)}
      <Tappable label={words.edge(a, b)} ontap={() => onpickedge(a, b)}>
        <path class="edge" d={pathBetween(layout, [a, b])} />
      </Tappable>
    {/each}
  {/if}
  {#each messages as { arrow, line } (arrow.serial)}
    <g class={arrow.routine ? 'pulse' : 'arrow'}><Drawn markup={line} /></g>
  {/each}

  {#each processes as process (process.node.id)}
    {const { id } = $derived(process.node)}
    <Tappable
      label={describeNode(algorithm, process.node, hiddenIds)}
      pressed={selected?.includes(id)}
      ontap={onpick && (() => onpick(id))}
    >
      <Process {process} radius={layout.radius} selected={selected?.includes(id) ?? false} />
    </Tappable>
  {/each}
  <g class="captions" aria-hidden="true"><Drawn markup={captions} /></g>
  {#each notes as { box, markup } (`${box.x} ${box.y} ${markup}`)}
    <g transform="translate({box.x} {box.y})"><Drawn {markup} /></g>
  {/each}

  {#each messages as { arrow, curve, token } (arrow.serial)}
    {#if token}
      {const live = $derived(arrow.status === 'waiting' || arrow.status === 'in-flight')}
      {const ontap = $derived(live && onpickmessage ? () => onpickmessage(arrow) : undefined)}
      {const pressed = $derived(selectedMessages?.includes(arrow.serial))}
      <Tappable label={describeArrow(algorithm, arrow)} {pressed} {ontap}>
        <Token {token} {curve} tappable={ontap !== undefined} selected={pressed ?? false} />
      </Tappable>
    {/if}
  {/each}
</svg>

{#if anchor && props.menu}
  {#key JSON.stringify(menuAt)}
    <Menu
      anchor={anchor.box}
      picture={layout.size}
      label={anchor.label}
      onclose={props.onmenuclose}
    >
      {@render props.menu()}
    </Menu>
  {/key}
{/if}

<style>
  .arrow,
  .pulse,
  .captions {
    pointer-events: none;
  }

  .arrow {
    animation: appear 0.3s;
  }

  .pulse {
    animation: pulse 1.2s 2;
  }

  .branch {
    stroke-dasharray: 1;
    animation: grow var(--travel, 0.7s) ease-out;
  }

  .edge {
    stroke: transparent;
    stroke-width: 20;
  }

  .edge:hover,
  :global(:focus-visible) > .edge {
    stroke: var(--focus);
    stroke-opacity: 0.25;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes pulse {
    50% {
      opacity: 0.2;
    }
  }

  @keyframes grow {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
