<!-- The projector's screen, with what only the teacher is told. -->
<script lang="ts">
  import HallSummary from '../../../components/chart/HallSummary.svelte';
  import { describeSlip } from '../../../components/room/room-text';
  import EarnedRules from '../../../components/story-text/EarnedRules.svelte';
  import Unmasked from '../../../components/traitor/Unmasked.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import { LECTURE_WORDS } from '../../../locales/lecture';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';
  import type { LectureView } from '../views';
  import { projectedTable } from '../views';
  import FocusedTable from './FocusedTable.svelte';
  import LivePuzzle from './LivePuzzle.svelte';
  import LiveQuestion from './LiveQuestion.svelte';
  import LiveReplay from './LiveReplay.svelte';
  import LiveStory from './LiveStory.svelte';

  let { view, room }: { view: LectureView; room: RoomActions } = $props();

  const words = $derived(say(LIVE_WORDS));
  const { steps } = $derived(say(LECTURE_WORDS));
  const hall = $derived(say(PROGRESS_WORDS));
  const { screen, focus, heading, place } = $derived(view.delivery);
  const table = $derived(projectedTable(screen));
  const summary = $derived('summary' in screen ? screen.summary : undefined);
  const shown = $derived(summary && screen.at === 'play' ? words.chartSoFar : steps[screen.at]);
  const replayed = $derived(screen.at === 'replay' && screen.isReady ? screen.run : undefined);
</script>

<Panel title="{words.onProjector}: {table ? `${shown} · ${hall.table(table)}` : shown}">
  {#if screen.at === 'story'}
    <LiveStory {screen} after={place.presses} {room} />
  {:else if screen.at === 'ask' || screen.at === 'answers'}
    <LiveQuestion {screen} after={place.presses} {room} />
  {:else if screen.at === 'puzzle'}
    <LivePuzzle {screen} />
  {:else if screen.at === 'solution'}
    <LiveReplay file={screen.file} position={screen.position} {room} />
  {:else if screen.at === 'replay'}
    {#if replayed}
      {const run = $derived(replayed)}
      {#key run}
        <Loaded load={() => room.loadRun(run)}>
          {#snippet children(file)}
            <LiveReplay {file} {run} position={screen.position} {room} />
          {/snippet}
        </Loaded>
      {/key}
    {:else}
      <p class="muted">{words.botsFinishing}</p>
    {/if}
  {:else if summary}
    <div class="chart"><HallSummary {summary} /></div>
  {:else if screen.at === 'discuss' || screen.at === 'model-answer'}
    {#if screen.question}<p class="written large" dir="auto">{say(screen.question)}</p>{/if}
    {#if screen.modelAnswer && screen.at === 'discuss'}
      <details>
        <summary>{words.ownModelAnswer}</summary>
        <p class="written" dir="auto">{say(screen.modelAnswer)}</p>
      </details>
    {:else if screen.modelAnswer}
      <p class="written" dir="auto">{say(screen.modelAnswer)}</p>
    {/if}
  {:else if screen.at === 'slide' && heading}
    <p class="large" dir="auto">{say(heading.title)}</p>
    {#if heading.text}<p class="written" dir="auto">{say(heading.text)}</p>{/if}
  {:else if screen.at === 'join'}
    <p class="large">{view.code}</p>
    <p>{view.joinUrl}</p>
  {:else if screen.at === 'slips'}
    <ol>
      {#each screen.slips as slip, rank (rank)}<li>{describeSlip(slip)}</li>{/each}
    </ol>
  {:else if screen.at === 'recap'}
    <EarnedRules story={screen.story} algorithm={screen.algorithm} />
  {:else if screen.at === 'finale'}
    {#each screen.standings as { table: number, points, outOf } (number)}
      <p><b>{hall.table(number)}</b> · {words.points(points, outOf)}</p>
    {:else}
      <p class="muted">{say(LECTURE_WORDS).end}</p>
    {/each}
  {:else if screen.at === 'predict' || screen.at === 'talk'}
    <p>{words.tablesTalk[screen.at === 'talk' && screen.isHunt ? 'hunt' : screen.at]}</p>
    <p class="large">
      {words.tablesDone(
        screen.tables.filter(({ progress }) => progress === 1).length,
        screen.tables.length,
      )}
    </p>
  {:else if screen.at === 'reveal' && screen.unmasking}
    <Unmasked unmasking={screen.unmasking} />
  {:else if focus}
    <FocusedTable focus={(screen.at === 'reveal' && screen.focus) || focus} />
    {#if screen.at === 'play' && !screen.secrets && !screen.focus?.ending}
      <small class="muted">{words.withoutSecrets}</small>
    {/if}
  {/if}
</Panel>

<style>
  .large {
    font-size: 1.25rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .chart {
    display: grid;
    height: 24rem;
  }

  ol {
    margin: 0;
  }
</style>
