<script lang="ts">
  import type { TeacherTable } from '../../../../shared/protocol';
  import Few from '../../../controls/Few.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { listOf, say } from '../../../lib/language.svelte';
  import { outcomeName } from '../../../lib/outcomes';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';
  import type { LectureView } from '../views';
  import { projectedTable } from '../views';
  import Tally from './Tally.svelte';

  const MOST_WAITING_NAMED = 3;
  const HOLD_MS = 2_000;

  interface Props {
    view: LectureView;
    room: RoomActions;
    ondebrief: (table: TeacherTable) => void;
  }

  let { view, room, ondebrief }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  const hall = $derived(say(PROGRESS_WORDS));
  const students = $derived(view.students);
  const all = $derived(view.delivery.tables);
  const projected = $derived(projectedTable(view.delivery.screen));
  /** While tables talk, the projector shows none of them large. */
  const isTalk = $derived(['predict', 'talk'].includes(view.delivery.place.at));
  const roster = $derived(new Map(students.map((student) => [student.id, student])));

  /** Stuck tables come first. Of the finished tables, those that went wrong are the ones to talk about. */
  const ranked = $derived.by(() => {
    const finished = all.filter(({ status }) => status === 'over');
    const wentWell = ({ outcome }: TeacherTable): number => Number(outcome === 'elected');
    finished.sort((a, b) => wentWell(a) - wentWell(b) || b.mistakes - a.mistakes);
    const stuck = all.filter(({ status }) => status === 'stuck');
    const waited = ({ waitingFor }: TeacherTable): number => waitingFor[0]?.seconds ?? 0;
    stuck.sort((a, b) => waited(b) - waited(a));
    const playing = all.filter(({ status }) => status === 'playing');
    const talking = all.filter(({ status }) => status === 'talking');
    talking.sort((a, b) => Math.floor(a.progress) - Math.floor(b.progress));
    return [...stuck, ...playing, ...talking, ...finished];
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

  function statusOf({ status, outcome, waitingFor, progress }: TeacherTable): string {
    if (status === 'stuck') return words.stuckFor(waitingFor[0]?.seconds ?? 0);
    if (status === 'talking' && progress === 1) return words.answered;
    if (status !== 'over') return words[status];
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

  function detailOf(table: TeacherTable): string {
    const { number, waitingFor, total, mistakes, title, turn, winner } = table;
    const waiting = waitingFor.slice(0, MOST_WAITING_NAMED).map(describeWait);
    const unnamed = waitingFor.length - waiting.length;
    const parts = [
      title && say(title),
      turn > 1 && words.turn(turn),
      winner && words.winners[winner],
      waiting.length === 0 && soloistAt(number),
      waiting.length > 0
        ? words.waitingFor(listOf(unnamed > 0 ? [...waiting, words.others(unnamed)] : waiting))
        : total > 0 && hall.messages(total),
      mistakes > 0 && words.mistakes(mistakes),
    ];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<Panel title={hall.tables}>
  {#if tables.length > 1 && view.delivery.place.at !== 'predict'}<Tally {tables} />{/if}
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
              {#if !isTalk}
                <button
                  class={['small', { primary: table.number === projected }]}
                  aria-label={words.projectTable(table.number)}
                  aria-pressed={table.number === projected}
                  onclick={() => room.send({ type: 'show-table', table: table.number })}
                >
                  {table.number === projected ? words.projected : words.project}
                </button>
              {/if}
              {#if table.moves > 0}
                <button
                  class="small quiet"
                  aria-label={words.debriefOf(table.number)}
                  onclick={() => ondebrief(table)}
                >
                  {words.debrief}
                </button>
              {/if}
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

  ul.lines > li {
    flex-wrap: nowrap;
  }

  .row {
    flex: none;
    gap: 0;
  }

  @media (max-width: 30rem) {
    .row {
      flex-direction: column;
    }
  }

  .stuck {
    background: var(--attention-soft);
  }
</style>
