<script lang="ts">
  import type { MisconceptionCount, RoundView, TeacherView } from '../../../../shared/protocol';
  import { lessonNamed } from '../../../../shared/teaching/lessons';
  import HuntScore from '../../../components/traitor/HuntScore.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import type { RoomActions } from '../room-actions';
  import type { Reviewed } from './DebriefDialog.svelte';
  import DebriefDialog from './DebriefDialog.svelte';
  import FocusedTable from './FocusedTable.svelte';
  import LivePuzzle from './LivePuzzle.svelte';
  import Misconceptions from './Misconceptions.svelte';
  import RoundBar from './RoundBar.svelte';
  import TableList from './TableList.svelte';

  interface Props {
    view: TeacherView;
    round: RoundView;
    room: RoomActions;
  }

  let { view, round, room }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  const { focus } = $derived(view);
  let reviewed = $state.raw<Reviewed>();

  function reviewTable(number: number): void {
    const table = view.tables.find((each) => each.number === number);
    if (!table) return;
    const lesson = table.lesson ? lessonNamed(table.lesson) : round.lesson;
    const over = round.closed || table.status === 'over';
    reviewed = {
      title: words.debriefOf(number),
      table: number,
      run: table.mainRun ?? table.run,
      question: lesson?.question,
      over,
    };
  }

  function reviewExample({ run, step }: MisconceptionCount['example']): void {
    reviewed = { title: words.anExample, run, startAt: step, over: round.over };
  }
</script>

<RoundBar {view} {round} {room} />

{#if view.hunt}<div class="card hunt"><HuntScore tables={view.hunt.tables} /></div>{/if}

{#if view.puzzle}
  <LivePuzzle played={view.puzzle} students={view.students.length} />
{:else if !round.tableless}
  <div class="columns">
    {#if focus}
      <FocusedTable
        {focus}
        closed={round.closed}
        {view}
        {room}
        ondebrief={() => reviewTable(focus.number)}
      />
    {/if}
    <div class="stack lists">
      <TableList {view} {room} ondebrief={({ number }) => reviewTable(number)} />
      <Misconceptions slips={view.misconceptions} onexample={reviewExample} />
    </div>
  </div>
{/if}

{#if reviewed}
  <DebriefDialog {reviewed} {view} {room} onclose={() => (reviewed = undefined)} />
{/if}

<style>
  .hunt {
    font-size: 0.8rem;
  }

  /* A teacher who walks the room with a phone looks for the stuck tables first. */
  @media (max-width: 40rem) {
    .lists {
      order: -1;
    }
  }
</style>
