<script lang="ts">
  import type { StudentResult, TeacherView } from '../../../../shared/protocol';
  import HallSummary from '../../../components/chart/HallSummary.svelte';
  import { countFinished } from '../../../components/room/progress';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS, STUDENTS_WORDS } from '../../../locales/console-students';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';
  import StudentFinder from '../students/StudentFinder.svelte';
  import Gradebook from './Gradebook.svelte';
  import RoundScores from './RoundScores.svelte';
  import RuleScores from './RuleScores.svelte';
  import Scores from './Scores.svelte';

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(RESULTS_WORDS));
  let refreshes = $state(0);
  // A hall's results are too large to fetch again with every table that finishes.
  const version = $derived(
    [view.round?.over, view.rounds.map(({ counted }) => counted), refreshes].join(),
  );
  let opened = $state.raw<StudentResult>();
</script>

<div class="row">
  <button onclick={() => room.downloadCsv('students')}>{words.studentsCsv}</button>
  <button onclick={() => room.downloadCsv('moves')}>{words.movesCsv}</button>
  {#if view.round}<button class="quiet" onclick={() => refreshes++}>{words.refresh}</button>{/if}
</div>

<Gradebook {room} version={view.students.map(({ studentNumber }) => studentNumber).join()} />

{#if view.round}
  <Panel title={say(PROGRESS_WORDS).hallSummary}>
    <Loaded load={room.loadSummary} version="{version}/{countFinished(view.tables)}">
      {#snippet children(summary)}<HallSummary {summary} />{/snippet}
    </Loaded>
  </Panel>

  <Loaded load={room.loadResults} {version}>
    {#snippet children(results)}
      <Panel title={words.byRound}>
        <p class="muted">{words.help}</p>
        <RoundScores
          rounds={view.rounds}
          records={results.flatMap(({ rounds }) => rounds)}
          oncount={(round, counted) => room.send({ type: 'count-round', round, counted })}
        />
        <small class="muted">{words.roundsHelp}</small>
      </Panel>

      <Panel title={words.byRule}>
        <RuleScores records={results.flatMap(({ rules }) => rules)} />
      </Panel>

      <Panel title={words.byStudent}>
        <StudentFinder students={results.map((result) => ({ ...result, ...result.total }))}>
          {#snippet children(rows)}
            <Scores label={words.byStudent} heading={say(STUDENTS_WORDS).name} {rows}>
              {#snippet name(student)}
                <button class="small quiet" onclick={() => (opened = student)}>
                  <bdi>{student.name}</bdi>
                </button>
                <span class="muted">{student.studentNumber}</span>
                {#if student.removed}<small class="muted">{words.removed}</small>{/if}
              {/snippet}
            </Scores>
          {/snippet}
        </StudentFinder>
      </Panel>
    {/snippet}
  </Loaded>
{:else}
  <p class="muted">{words.nothingYet}</p>
{/if}

{#if opened}
  <Dialog title={opened.name} width="52rem" onclose={() => (opened = undefined)}>
    <RoundScores rounds={view.rounds} records={opened.rounds} />
    <RuleScores records={opened.rules} />
  </Dialog>
{/if}

<style>
  .small {
    padding-inline: 0;
    color: var(--ink);
    font: inherit;
    text-align: start;
  }
</style>
