<!-- A run with nothing marked, in which a step is chosen. A long run goes on in further rows. -->
<script lang="ts">
  import { drawDiagram } from '../../../shared/drawing/diagram/draw';
  import { columnsIn, Frame, heightWithLanes } from '../../../shared/drawing/diagram/frame';
  import { legendOfKinds } from '../../../shared/drawing/diagram/legend';
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import { laterPart, rowsOf } from '../../../shared/drawing/diagram/rows';
  import type { SpaceTime } from '../../../shared/drawing/diagram/space-time';
  import { clamp } from '../../../shared/drawing/geometry';
  import { soleTrack } from '../../../shared/drawing/track';
  import type { ProcessId } from '../../../shared/model/message';
  import { Phrasing } from '../../../shared/referee/phrasing';
  import type { Run } from '../../../shared/referee/run';
  import { sceneAtFirst } from '../../../shared/sim/scene';
  import { language, say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import Drawn from '../network/Drawn.svelte';
  import Network from '../network/Network.svelte';
  import Tappable from '../network/Tappable.svelte';
  import Legend from './Legend.svelte';

  interface Props {
    run: Run;
    /** An index into the run's steps. */
    selected?: number;
    onpick: (step: number) => void;
    you?: ProcessId;
    /** The steps before this index are left out. */
    from?: number;
  }

  let { run, selected, onpick, you, from = 0 }: Props = $props();

  /** In pixels, as WCAG asks of anything to tap. */
  const NARROWEST_TARGET = 24;
  /** What a frame keeps at its foot for ticks, which are left out here. */
  const TICKS_ROOM = 12;
  /** Most of what it keeps on its right for final leaders, which are left out too. */
  const NAMED_ROOM = 26;
  const LANES = { inAll: 215, least: 32, most: 56 };

  const words = $derived(say(REPLAY_WORDS));
  const { algorithm, scenario } = $derived(run.world);
  const phrasing = $derived(new Phrasing(algorithm, language(), scenario.processes));
  const chosen = $derived(selected === undefined ? undefined : run.records[selected]);

  let pixelWidth = $state(0);
  let tenRems = $state(0);
  /** In sixteenths of a rem, so that the drawing grows with the reader's text. */
  const width = $derived(tenRems && (160 * pixelWidth) / tenRems);
  // The only numbers on the lanes are the steps', so terms go on the arrows.
  const whole = $derived({
    ...laterPart(spaceTimeOf(soleTrack(run), { unmarked: true }), from),
    ticks: [],
    terms: [],
    // A run may be shown only in part, and a phone needs the room for steps.
    named: new Map(),
  });
  const rowLength = $derived(Math.max(2, columnsIn(whole, width + NAMED_ROOM, NARROWEST_TARGET)));
  const rows = $derived(rowsOf(whole, rowLength));
  const height = $derived(
    heightWithLanes(whole, clamp(LANES.inAll / (whole.lanes.length - 1), LANES.least, LANES.most)),
  );

  function tell(step: number): string {
    const record = run.records[step];
    if (record?.type !== 'move') return '';
    return `${phrasing.input(record.input)} ${phrasing.words.it(phrasing.deed(record))}`;
  }

  /** A step may be chosen from outside the picture, and lie in a row that is out of sight. */
  function reveal(ring: Element): void {
    ring.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet row(diagram: SpaceTime)}
  {const frame = $derived(new Frame(algorithm, diagram, { width: width + NAMED_ROOM, height }))}
  {const marks = $derived(diagram.marks.filter(({ column }) => frame.shows(column)))}
  {const position = $derived(diagram.marks.find(({ step }) => step === selected && chosen)?.column)}
  {const options = $derived({ position, you, numbered: true, exhaustive: true })}
  <svg viewBox="0 0 {width} {height - TICKS_ROOM}" role="group" aria-label={words.views.diagram}>
    <Drawn markup={drawDiagram(algorithm, diagram, frame, options)} />
    {#each marks as mark (mark)}
      {const { step } = $derived(mark)}
      {#if step !== undefined}
        {const [x, y] = $derived([frame.x(mark.column), frame.y(mark.process)])}
        {const side = $derived(Math.min(frame.columnWidth, frame.laneGap))}
        <Tappable
          label="{phrasing.words.step(step + 1)} {tell(step)}"
          pressed={step === selected}
          ontap={() => onpick(step)}
        >
          <rect x={x - side / 2} y={y - frame.laneGap / 2} width={side} height={frame.laneGap} />
        </Tappable>
        {#if step === selected}<circle cx={x} cy={y} r="14" {@attach reveal} />{/if}
      {/if}
    {/each}
  </svg>
{/snippet}

<div class="picker" bind:clientWidth={pixelWidth}>
  <div class="probe" bind:clientWidth={tenRems}></div>
  <div class="card">
    <p aria-live="polite">
      {#if selected !== undefined && chosen?.type === 'move'}
        <b>{phrasing.words.step(selected + 1)}</b>
        {tell(selected)}
      {:else}
        <span class="muted">{words.howToPick} {from > 0 ? words.startsAt(from + 1) : ''}</span>
      {/if}
    </p>
    {#if scenario.edges}
      <div class="graph">
        <Network
          {algorithm}
          scene={sceneAtFirst(algorithm, scenario)}
          highlight={chosen?.type === 'move' ? chosen.input.process : undefined}
        />
      </div>
    {/if}
  </div>
  {#if width > 0}
    {#each rows as diagram, index (index)}{@render row(diagram)}{/each}
  {/if}
  <Legend diagrams={[whole]} first={legendOfKinds(algorithm, language())} />
</div>

<style>
  .probe {
    position: fixed;
    left: 0;
    width: 10rem;
  }

  /* Tall enough for most steps, so that the diagram holds still under a finger. */
  .card {
    position: sticky;
    top: 0;
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: 4.7em;
    padding: 0.3em 0.6em;
    font-size: 0.9375em;
    line-height: 1.3;
  }

  p {
    flex: 1;
  }

  .graph {
    flex: none;
    width: 10em;
    height: 7.5em;
  }

  svg {
    display: block;
    width: 100%;
  }

  svg:not(:first-of-type) {
    border-top: 2px solid var(--line);
  }

  rect {
    fill: transparent;
  }

  /* Its margins keep it clear of the card above, and of any buttons docked below. */
  circle {
    scroll-margin: 10em 0 9em;
    fill: none;
    stroke: var(--focus);
    stroke-width: 4;
    pointer-events: none;
  }
</style>
