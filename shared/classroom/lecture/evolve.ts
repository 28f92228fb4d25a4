import type { Settings } from '../../protocol';
import type { Moment } from '../change';
import { known } from '../change';
import type { PeopleEvent } from '../people/evolve';
import type { Room } from '../room';
import { evolveTask, openTask } from '../tasks';
import { reclaim } from '../tasks/play/evolve';
import { tableOf } from '../tasks/play/play';
import type { LectureEvent } from './events';
import { evolveTables, followTask, leaveTable, touchTable } from './evolve-tables';
import type { Lecture, Phase } from './lecture';
import { currentRound, seatOfStudent, tableOfStudent, tablesOf } from './lecture';

const MOST_PRESSES_UNDONE = 200;

export function openLecture(room: Room, at: number): Lecture {
  // Node 20 gives each object that opens with a spread a shape of its own, which slows its readers.
  return {
    kind: 'lecture',
    ...room,
    rounds: [],
    phase: { at: 'lobby', round: 0 },
    history: [],
    undone: [],
    presses: 0,
    upcoming: 0,
    runs: new Map(),
    inUse: new Map(),
    traffic: 0,
    hallQuestions: 0,
    paused: false,
    resumedAt: at,
  };
}

function enter(lecture: Lecture, phase: Phase, { at, touched }: Moment): void {
  const [before, left] = [lecture.phase, currentRound(lecture)];
  lecture.phase = phase;
  const round = currentRound(lecture);
  if (round !== left) {
    lecture.inUse = new Map(tablesOf(lecture).map(({ number, run }) => [number, tableOf(run)]));
    lecture.paused = false;
    lecture.hold = undefined;
  }
  if (round) round.opening ??= phase;
  if (round && phase.at === 'play' && !round.hasBegun) {
    round.hasBegun = true;
    lecture.resumedAt = at;
  }
  // No phone shows where a replay stands.
  const isStep = 'position' in phase && before.at === phase.at && !before.over === !phase.over;
  touched[isStep ? 'screens' : 'everyone'] = true;
}

function setPhase(
  lecture: Lecture,
  { phase, inPlace, beginsRun }: LectureEvent & { type: 'phase-set' },
  moment: Moment,
): void {
  const { history, undone } = lecture;
  if (!inPlace) lecture.presses += 1;
  if (!inPlace && history.push(lecture.phase) > MOST_PRESSES_UNDONE) history.shift();
  if (beginsRun) history.length = 0;
  const round = lecture.rounds[phase.round - 1];
  if (round && phase.round !== lecture.phase.round) {
    lecture.upcoming = Math.min(round.courseIndex + 1, lecture.course.rounds.length);
    if (undone.pop() !== round) undone.length = 0;
  }
  enter(lecture, phase, moment);
}

function goBack(lecture: Lecture, moment: Moment): void {
  const left = currentRound(lecture);
  const phase = lecture.history.pop();
  if (!phase) throw new Error('The log goes back past its beginning');
  lecture.presses += 1;
  if (left && phase.round !== left.number) {
    lecture.undone.push(left);
    lecture.upcoming = Math.min(left.courseIndex, lecture.course.rounds.length);
  }
  enter(lecture, phase, moment);
}

/** Those who keep to a table see who else does. */
function touchTablemates(lecture: Lecture, table: number | undefined, { touched }: Moment): void {
  if (table === undefined) return;
  for (const other of lecture.students.values()) {
    if (other.table === table) touched.students.add(other.id);
  }
}

export function evolveLecture(lecture: Lecture, event: LectureEvent, moment: Moment): void {
  const { at, touched } = moment;
  switch (event.type) {
    case 'run-laid':
    case 'seated':
    case 'table-dropped':
    case 'asked':
    case 'disclosed':
    case 'readied':
      return evolveTables(lecture, event, moment);
    case 'phase-set':
      return setPhase(lecture, event, moment);
    case 'went-back':
      return goBack(lecture, moment);
    case 'round-begun': {
      const { round, courseIndex, curve } = event;
      const given = { number: lecture.rounds.length + 1, round, counted: true, courseIndex, curve };
      lecture.rounds.push({ tables: new Map(), tableOf: new Map(), hasBegun: false, ...given });
      return;
    }
    case 'task-set':
      openTask(lecture, event.setUp, { id: event.task, round: event.round, parent: event.task });
      lecture.hallQuestions += 1;
      return;
    case 'table-chosen': {
      const student = known(lecture.everyone, event.student);
      touched.students.add(student.id);
      // A deal is told to everyone anyway.
      if (!event.isDealt) touchTablemates(lecture, student.table, moment);
      student.table = event.table ?? undefined;
      student.isDealt = event.isDealt ?? false;
      if (!event.isDealt) touchTablemates(lecture, student.table, moment);
      return;
    }
    case 'exempted': {
      const student = known(lecture.everyone, event.student);
      const seat = seatOfStudent(lecture, student);
      student.noClock = event.noClock;
      if (seat?.waitingSince !== undefined) seat.waitingSince = at;
      return touchTable(tableOfStudent(lecture, student), touched);
    }
    case 'course-set':
      lecture.course = event.course ?? lecture.course;
      lecture.upcoming = event.upcoming;
      break;
    case 'paused':
      lecture.paused = event.paused;
      lecture.resumedAt = at;
      break;
    case 'held':
      lecture.hold = event.reason ? { reason: event.reason, since: at } : undefined;
      lecture.resumedAt = at;
      break;
    case 'class-moved':
      lecture.movedTo = event.code;
      break;
    default:
      return followTask(lecture, evolveTask(lecture, event, moment), event, moment);
  }
  touched.everyone = true;
}

/** What a change among the students means for their tables. */
export function followPeople(lecture: Lecture, event: PeopleEvent, moment: Moment): void {
  const student = known(lecture.everyone, event.student);
  const gone = event.type === 'merged' ? event.device : event.type === 'removed' && student.id;
  if (gone) for (const round of lecture.rounds) leaveTable(round, gone, moment.touched);
  const seat = seatOfStudent(lecture, student);
  if (seat && 'device' in event) reclaim(seat, moment.at);
  touchTable(tableOfStudent(lecture, student), moment.touched);
  touchTablemates(lecture, student.table, moment);
}

export function followSettings(lecture: Lecture, changed: Partial<Settings>, at: number): void {
  // A clock that is switched on or shortened starts from now.
  if (changed.idleSeconds !== undefined) lecture.resumedAt = at;
  if (changed.tableSize === undefined || changed.tableSize === lecture.settings.tableSize) return;
  for (const student of lecture.everyone.values()) if (student.isDealt) student.table = undefined;
}
