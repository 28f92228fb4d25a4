// What the server does at a table by itself: bots' moves, and what follows a run.
import { ROOM_LIMITS } from '../../protocol';
import { defaultInput, offeredTo } from '../../sim/inputs';
import type { PendingInput } from '../../sim/state';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { Chore } from '../change';
import type { Presence } from '../context';
import type { Student } from '../people/students';
import { entryInUse, isConnected } from '../people/students';
import { botMoved } from '../tasks/play/decide';
import type { Seat } from '../tasks/play/play';
import { isCircling, tableOf } from '../tasks/play/play';
import { seatChore } from './clocks';
import type { LectureEvent } from './events';
import { closeRun, followingRun, layRun } from './laying';
import type { Lecture, Table, TableRun } from './lecture';
import { currentRound, isRunning, mainPhase } from './lecture';
import { askAfter, talkEndsAt } from './talk';

type TableChore = Chore<LectureEvent> | undefined;

export function hasRoomForSteps(lecture: Lecture, { steps }: TableRun): boolean {
  return steps.length < ROOM_LIMITS.stepsInRun && lecture.traffic < ROOM_LIMITS.traffic;
}

/** The input that a bot answers next: as near to the default order as the students allow. */
function botInput({ hold }: Lecture, run: TableRun): PendingInput | undefined {
  const { world } = tableOf(run).run;
  // During a hold, an absent student's moves are saved for them.
  const isBots = ({ student, takenOver }: Seat): boolean =>
    run.hurried || !student || (takenOver !== undefined && !hold);
  const first = defaultInput(world);
  if (!first || isBots(run.seats.get(first.process) as Seat)) return first;
  let oldest: PendingInput | undefined;
  for (const state of world.processes) {
    const [input] = isBots(run.seats.get(state.id) as Seat) ? offeredTo(state) : [];
    if (input && (!oldest || input.serial < oldest.serial)) oldest = input;
  }
  return oldest;
}

function botChore(lecture: Lecture, run: TableRun, presence: Presence): TableChore {
  const input = botInput(lecture, run);
  const seat = input && run.seats.get(input.process);
  if (!seat) return undefined;
  const student = lecture.students.get(seat.student ?? 0);
  const { resumedAt, settings } = lecture;
  const since = Math.max(run.lastBotAt, seat.waitingSince ?? 0, resumedAt, presence.loadedAt);
  return {
    at: run.hurried ? presence.now : since + settings.botPaceMs,
    events: (context) => [botMoved(run, input, context, student && entryInUse(student).id)],
  };
}

/** Whether the teacher has called the hall on past this table's run, or past its talk too. */
function isLeftBehind(lecture: Lecture, table: Table): boolean {
  const phase = mainPhase(lecture);
  if (table.run.courseIndex !== currentRound(lecture)?.courseIndex) return false;
  return 'turn' in phase ? table.turn < phase.turn : true;
}

/** Those who are at the table and have not said that they are ready for its next run. */
export function unready(lecture: Lecture, { run }: Table, presence: Presence): Student[] {
  return [...run.seats.values()].flatMap(({ student: id = 0, takenOver }) => {
    const student = lecture.students.get(id);
    const isAwaited = student && !takenOver && !run.ready.has(id) && isConnected(student, presence);
    return isAwaited ? student : [];
  });
}

function afterRun(lecture: Lecture, table: Table, presence: Presence): TableChore {
  const { run } = table;
  const { now: at } = presence;
  if (!run.asked && run.ending?.outcome !== 'unfinished') {
    const isLast = table.turn >= detailsOf(run.election).runs;
    return { at, events: () => [askAfter(lecture, run, isLast)] };
  }
  const isBehind = isLeftBehind(lecture, table);
  if (run.isSecret) {
    const isOver = isBehind || !run.asked?.talk.length;
    const endsAt = isOver ? at : talkEndsAt(lecture, run, presence);
    return endsAt === undefined ? undefined : { at: endsAt, events: () => closeRun(run) };
  }
  const isReady = run.ready.size > 0 && unready(lecture, table, presence).length === 0;
  const isCalled = isBehind && mainPhase(lecture).at === 'play';
  const following = (isReady || isCalled) && !lecture.paused && followingRun(lecture, table);
  if (!following) return undefined;
  return { at, events: (context) => [layRun(lecture, following, context)] };
}

/** What is next at the table that plays this run, and when. */
export function tableChore(lecture: Lecture, id: string, presence: Presence): TableChore {
  const run = lecture.runs.get(id);
  const table = run && currentRound(lecture)?.tables.get(run.tableNumber);
  if (!run || table?.run !== run) return undefined;
  if (run.ending) return afterRun(lecture, table, presence);
  if (!isRunning(lecture, run)) return undefined;

  const { now: at } = presence;
  if (!hasRoomForSteps(lecture, run)) return { at, events: () => closeRun(run) };
  if (run.hurried) return botChore(lecture, run, presence);
  if (lecture.paused) return undefined;
  if (isCircling(run)) return { at, events: () => [{ type: 'hurried', task: id }] };
  let next = botChore(lecture, run, presence);
  for (const seat of run.seats.values()) {
    const chore = seatChore(lecture, run, seat, presence);
    if (chore && (!next || chore.at <= next.at)) next = chore;
  }
  return next;
}
