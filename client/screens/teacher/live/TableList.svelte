<script lang="ts">
  import type { TeacherTable, TeacherView } from '../../../../shared/protocol';
  import { lessonNamed } from '../../../../shared/teaching/lessons';
  import Few from '../../../controls/Few.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { listOf, say } from '../../../lib/language.svelte';
  import { outcomeName } from '../../../lib/outcomes';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';
  import Tally from './Tally.svelte';

  const MOST_WAITING_NAMED = 3;
  const HOLD_MS = 2_000;

  interface Props {
    view: TeacherView;
    room: RoomActions;
    ondebrief: (table: TeacherTable) => void;
  }

  let { view, room, ondebrief }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  const hall = $derived(say(PROGRESS_WORDS));
  const students = $derived(view.students);
  const roster = $derived(new Map(students.map((student) => [student.id, student])));

  /** Stuck tables come first. Of the finished tables, those that went wrong are the ones to talk about. */
  const ranked = $derived.by(() => {
    const finished = view.tables.filter(({ status }) => status === 'over');
    const wentWell = ({ outcome }: TeacherTable): number => Number(outcome === 'elected');
    finished.sort((a, b) => wentWell(a) - wentWell(b) || b.mistakes - a.mistakes);
    const stuck = view.tables.filter(({ status }) => status === 'stuck');
    const waited = ({ waitingFor }: TeacherTable): number => waitingFor[0]?.seconds ?? 0;
    stuck.sort((a, b) => waited(b) - waited(a));
    return [...stuck, ...view.tables.filter(({ status }) => status === 'playing'), ...finished];
  });

  /** While the pointer moves over the list its rows keep still, so that a click hits its mark. */
  let heldOrder = $state.raw<number[]>();
  const tables = $derived.by(() => {
    const order = heldOrder;
    if (!order) return ranked;
    const ranks = new Map(order.map((number, rank) => [number, rank]));
    const rankOf = ({ number }: TeacherTable): number => ranks.get(number) ?? order.length;
    return [...ranked].sort((a, b) => rankOf(a) - rankOf(b));
  });

  let release: ReturnType<typeof setTimeout>;

  function holdOrder(): void {
    heldOrder ??= ranked.map(({ number }) => number);
    clearTimeout(release);
    release = setTimeout(() => (heldOrder = undefined), HOLD_MS);
  }

  function statusOf({ status, outcome, waitingFor }: TeacherTable): string {
    if (status === 'stuck') return words.stuckFor(waitingFor[0]?.seconds ?? 0);
    if (status === 'playing') return words.playing;
    return outcome ? outcomeName(outcome) : words.finished;
  }

  function describeWait({ student, process }: TeacherTable['waitingFor'][number]): string {
    const { name, connected } = roster.get(student) ?? {};
    return `${name}\u00a0(P${process}${connected ? '' : `, ${words.offline}`})`;
  }

  /** Whoever has a table to themselves is known by it. */
  function soloistAt(number: number): string | undefined {
    const there = students.filter(({ table }) => table === number);
    return there.length === 1 ? there[0]?.name : undefined;
  }

  function detailOf({
    number,
    waitingFor,
    total,
    mistakes,
    lesson,
    mainRun,
  }: TeacherTable): string {
    const waiting = waitingFor.slice(0, MOST_WAITING_NAMED).map(describeWait);
    const unnamed = waitingFor.length - waiting.length;
    const ownLesson = lesson && lesson !== view.round?.lesson?.id && lessonNamed(lesson);
    const parts = [
      mainRun && words.extraRun,
      ownLesson && say(ownLesson.title),
      waiting.length === 0 && soloistAt(number),
      waiting.length > 0
        ? words.waitingFor(listOf(unnamed > 0 ? [...waiting, words.others(unnamed)] : waiting))
        : hall.messages(total),
      mistakes > 0 && words.mistakes(mistakes),
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<Panel title={hall.tables}>
  {#if tables.length > 1}<Tally {tables} />{/if}
  <Few items={tables} first={4}>
    {#snippet children(shown)}
      <ul class="lines" onpointermove={holdOrder}>
        {#each shown as table (table.number)}
          <li class={{ stuck: table.status === 'stuck' }}>
            <div>
              <b>{hall.table(table.number)}</b> · {statusOf(table)}
              <small class="muted">{detailOf(table)}</small>
            </div>
            <span class="row">
              <button
                class={['small', { primary: table.number === view.focus?.number }]}
                aria-label={words.projectTable(table.number)}
                aria-pressed={table.number === view.focus?.number}
                onclick={() => room.send({ type: 'projector', projector: { table: table.number } })}
              >
                {words.project}
              </button>
              <button
                class="small"
                aria-label={words.debriefOf(table.number)}
                onclick={() => ondebrief(table)}
              >
                {words.debrief}
              </button>
            </span>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Few>
</Panel>

<style>
  ul {
    max-height: 32rem;
    overflow-y: auto;
  }

  .stuck {
    background: var(--attention-soft);
  }
</style>
