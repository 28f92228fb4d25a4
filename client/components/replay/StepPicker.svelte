<!-- A run with nothing marked, in which a step is chosen. A long run scrolls sideways. -->
<script lang="ts">
  import { drawDiagram } from '../../../shared/drawing/diagram/draw';
  import { Frame, heightFor } from '../../../shared/drawing/diagram/frame';
  import { legendOfKinds } from '../../../shared/drawing/diagram/legend';
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import { soleTrack } from '../../../shared/drawing/track';
  import type { ProcessId } from '../../../shared/model/message';
  import { Phrasing } from '../../../shared/referee/phrasing';
  import type { MoveRecord, Run } from '../../../shared/referee/run';
  import { language, say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import Canvas from '../network/Canvas.svelte';
  import Drawn from '../network/Drawn.svelte';
  import Tappable from '../network/Tappable.svelte';
  import Legend from './Legend.svelte';

  interface Props {
    run: Run;
    /** An index into the run's steps. */
    selected?: number;
    /** Without it the diagram is only to be looked at. */
    onpick?: (step: number) => void;
    you?: ProcessId;
  }

  let { run, selected, onpick, you }: Props = $props();

  /** Wide enough for a finger, in em. */
  const COLUMN = 1.25;

  const words = $derived(say(REPLAY_WORDS));
  const { algorithm } = $derived(run.world);
  const diagram = $derived(spaceTimeOf(soleTrack(run), { unmarked: true }));
  const phrasing = $derived(new Phrasing(algorithm, language(), run.world.scenario.processes));
  const chosen = $derived(selected === undefined ? undefined : run.records[selected]);

  let scroller: HTMLElement;
  /** As a share of the picture's width. */
  let scrolled = $state(0);

  // A step may be chosen from outside the picture.
  $effect(() => {
    if (selected === undefined) return;
    const x = (scroller.scrollWidth * (selected + 2)) / (diagram.columns + 3);
    const { scrollLeft, clientWidth } = scroller;
    const isInView = x > scrollLeft + clientWidth * 0.2 && x < scrollLeft + clientWidth * 0.85;
    if (!isInView) scroller.scrollLeft = x - clientWidth / 2;
  });

  function tell(move: MoveRecord): string {
    return `${phrasing.input(move.input)} ${phrasing.words.it(phrasing.deed(move))}`;
  }
</script>

<div class="stack">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="scroller"
    bind:this={scroller}
    onscroll={() => (scrolled = scroller.scrollLeft / scroller.scrollWidth)}
    tabindex={onpick ? undefined : 0}
  >
    <div
      style:min-width="{(diagram.columns + 3) * COLUMN}em"
      style:height="var(--picture-height, {heightFor(diagram, 42) / 16}em)"
    >
      <Canvas>
        {#snippet children(size)}
          {const frame = $derived(new Frame(algorithm, diagram, size))}
          {const position = $derived(selected === undefined ? 0 : selected + 1)}
          <svg
            viewBox="0 0 {size.width} {size.height}"
            role="group"
            aria-label={words.views.diagram}
          >
            <Drawn markup={drawDiagram(algorithm, diagram, frame, { position, you })} />
            {#each run.records as record, step (step)}
              {#if record.type === 'move'}
                {const [x, y] = $derived([frame.x(step + 1), frame.y(record.input.process)])}
                <Tappable
                  label="{phrasing.words.step(step + 1)} {tell(record)}"
                  pressed={step === selected}
                  ontap={onpick && (() => onpick(step))}
                >
                  <rect
                    x={x - frame.columnWidth / 2}
                    y="5"
                    width={frame.columnWidth}
                    height={frame.bottom + 10}
                  />
                  <circle class={{ selected: step === selected }} cx={x} cy={y} r="13" />
                </Tappable>
              {/if}
            {/each}
            {#if scrolled > 0}
              <g class="names" transform="translate({scrolled * size.width})" aria-hidden="true">
                <rect x="-1" width="33" height={size.height} />
                {#each run.world.scenario.processes as id (id)}
                  <text y={frame.y(id)}>P{id}</text>
                {/each}
              </g>
            {/if}
          </svg>
        {/snippet}
      </Canvas>
    </div>
  </div>
  <p class="card" aria-live="polite" hidden={chosen?.type !== 'move'}>
    {#if chosen?.type === 'move'}<b>{phrasing.words.step((selected ?? 0) + 1)}</b>
      {tell(chosen)}{/if}
  </p>
  <Legend diagrams={[diagram]} first={legendOfKinds(algorithm, language())} />
</div>

<style>
  .stack {
    --gap: 0.4em;
  }

  /* A shadow at the right edge says that there is more, until the end is scrolled to. */
  .scroller {
    overflow: auto hidden;
    background:
      linear-gradient(to left, var(--paper) 50%, transparent) right / 3em 100% no-repeat local,
      linear-gradient(to left, var(--line), transparent) right / 1.2em 100% no-repeat;
  }

  rect,
  circle {
    fill: transparent;
  }

  /* They follow the scrolling, so that a line can always be told. */
  .names rect {
    fill: var(--paper);
  }

  .names text {
    font-size: 14px;
    font-weight: 700;
    fill: var(--ink);
    dominant-baseline: central;
  }

  .selected {
    stroke: var(--focus);
    stroke-width: 3.5;
  }

  p {
    padding: 0.6em 0.8em;
  }
</style>
