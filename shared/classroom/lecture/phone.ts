// What a student has to do in a lecture, and what their phone shows around it.
import { algorithmNamed } from '../../algorithms';
import type { Language, Localized } from '../../model/language';
import type {
  PhoneScreen,
  PlayView,
  RunResult,
  StudentView,
  Tablemates,
  TaskView,
} from '../../protocol';
import { ROOM_LIMITS } from '../../protocol';
import { isRight } from '../../teaching/questions';
import type { Round } from '../../teaching/rounds';
import { headingOf } from '../../teaching/rounds';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { Heading } from '../../teaching/rounds/kind';
import { choicesAt, storyNamed } from '../../teaching/stories';
import { known } from '../change';
import type { Presence } from '../context';
import { countLines, linesOn } from '../marks/ledger';
import { claimantOf, mayRename } from '../people/decide';
import type { Student } from '../people/students';
import { entriesOf, entryInUse } from '../people/students';
import type { Task } from '../tasks';
import { taskView } from '../tasks';
import { seatOf } from '../tasks/play/play';
import { storyOf, storyTeaching } from '../tasks/story/told';
import type { Access } from '../tasks/task';
import { hasRoomForSteps, unready } from './chores';
import { idleClock } from './clocks';
import { placeOf } from './hall-tables';
import { followingRun } from './laying';
import type { Lecture, Phase, Table, TableRun } from './lecture';
import { currentRound, isRunning, mainPhase, seatOfStudent, tableOfStudent } from './lecture';
import { mayChooseTable, studentsKeepingTo } from './seating';
import { awaitedIn, callsOf, isCalled, isCaught, pointsOf, seenAt, talkEndsAt } from './talk';

/** Where a student is: at a phase of the hall's, or of their own table's. */
type Standing = Phase | { at: 'running' | 'predicting' | 'talking' | 'finished'; table: Table };

function standingOf(lecture: Lecture, student: Student): Standing {
  const table = tableOfStudent(lecture, student);
  const isPlaying = table && isRunning(lecture, table.run);
  // A seat that is played comes before a question to the hall.
  const isBusy = isPlaying && !lecture.paused && seatOf(table.run, student.id);
  if (lecture.phase.at === 'ask' && !isBusy) return lecture.phase;
  const phase = mainPhase(lecture);
  if (isPlaying) return { at: 'running', table };
  if (!table || phase.at === 'discuss' || phase.at === 'model-answer') return phase;
  if (!table.run.ending) return { at: 'predicting', table };
  return { at: table.run.isSecret ? 'talking' : 'finished', table };
}

function tasksAt(lecture: Lecture, student: Student, standing: Standing): Access<Task>[] {
  const { id } = student;
  switch (standing.at) {
    case 'running': {
      const { run } = standing.table;
      const isFull = !hasRoomForSteps(lecture, run);
      const closed = lecture.paused ? 'paused' : isFull ? 'limit-reached' : undefined;
      return [{ task: run, student: entryInUse(student).id, seat: seatOf(run, id)?.id, closed }];
    }
    case 'predicting':
    case 'talking': {
      const { run, members } = standing.table;
      const others = (run.asked?.players ?? [...members]).filter((other) => other !== id);
      return (run.asked?.talk ?? run.predictions).map((task) => ({ task, student: id, others }));
    }
    case 'finished': {
      const { run } = standing.table;
      const settled = { student: id, closed: 'not-now', showsKey: 'answer' } as const;
      return [
        ...callsOf(run).map((task) => ({ task, ...settled })),
        ...(run.asked?.checks ?? []).map((task) =>
          task.replies.has(id) ? { task, ...settled } : { task, student: id },
        ),
      ];
    }
    case 'ask': {
      const task = known(lecture.tasks, standing.task);
      if (standing.stage === 'revealed') {
        return [{ task, student: id, closed: 'not-now', showsKey: 'with-runs' }];
      }
      // A reply that was held up on its way still counts, but nobody changes sides on seeing the bars.
      return [{ task, student: id, isFinal: standing.stage === 'grouped' }];
    }
    default: {
      const task = 'task' in standing && standing.task && known(lecture.tasks, standing.task);
      // Once a puzzle's solution is on the projector, handing one in means nothing.
      const closed = standing.at === 'solution' ? 'not-now' : undefined;
      return task ? [{ task, student: id, closed }] : [];
    }
  }
}

export function tasksInLecture(lecture: Lecture, student: Student): Access<Task>[] {
  return tasksAt(lecture, student, standingOf(lecture, student));
}

/** How many have a task of the hall's on their phone. */
export function isAsked(lecture: Lecture, student: Student): boolean {
  return standingOf(lecture, student).at !== 'running';
}

/** This is all that a move changes, and so all that is built again after one. */
export function taskViews(lecture: Lecture, student: Student, presence: Presence): TaskView[] {
  const views = tasksInLecture(lecture, student).map(taskView);
  const shown = (views[0] as PlayView | undefined)?.seat;
  const seat = shown && !shown.bot && seatOfStudent(lecture, student);
  const clock = seat && idleClock(lecture, student, seat, presence);
  if (clock) shown.clock = { waitedMs: presence.now - clock.since, ...clock };
  return views;
}

/** A phone reads no other language than the one that it connected with. */
function only(language: Language | undefined, text: Localized): Localized {
  return language ? ({ [language]: text[language] } as Localized) : text;
}

function partIn({ asked }: TableRun, { id }: Student): 'traitor' | 'found' | 'missed' | 'silent' {
  const [hunt] = asked?.talk ?? [];
  const reply = hunt?.replies.get(id);
  if (asked?.traitor === id) return 'traitor';
  if (!hunt || reply === undefined) return 'silent';
  return isRight(hunt.keyed, reply) ? 'found' : 'missed';
}

function resultAt(lecture: Lecture, student: Student, table: Table, presence: Presence): RunResult {
  const { run } = table;
  const next = followingRun(lecture, table);
  return {
    run: run.id,
    algorithm: run.scenario.algorithm,
    rules: run.rules,
    seat: seatOf(run, student.id)?.id,
    turn: placeOf(lecture, run).turn,
    ending: run.ending as RunResult['ending'],
    hasRoutine: algorithmNamed(run.scenario.algorithm).pulse && true,
    marks: countLines(entriesOf(student).flatMap(({ id }) => linesOn(lecture.marks, id, run.id))),
    unmasking: run.unmasking && {
      ...run.unmasking,
      you: partIn(run, student),
      earnsPoint: isCaught(run),
    },
    calls: callsOf(run).map((task) => ({ task: task.id, isRight: isCalled(run, task) })),
    points: pointsOf(lecture, table.number),
    following: next && {
      title: next.turn === 1 ? headingOf(next.election).title : undefined,
      isReady: run.ready.has(student.id),
      waitingFor: unready(lecture, table, presence).length,
    },
  };
}

/** Only a console gets the model answer before the teacher reveals it. */
export function discussionOf(
  lecture: Lecture,
  isConsole = false,
): { question?: Localized; modelAnswer?: Localized } {
  const round = currentRound(lecture)?.round;
  const { discuss, modelAnswer } = round?.kind === 'election' ? detailsOf(round) : {};
  const isRevealed = isConsole || mainPhase(lecture).at === 'model-answer';
  return { question: discuss, modelAnswer: isRevealed ? modelAnswer : undefined };
}

function screenAt(
  lecture: Lecture,
  student: Student,
  standing: Standing,
  presence: Presence,
): PhoneScreen {
  const round = currentRound(lecture)?.round;
  switch (standing.at) {
    case 'running':
      return { at: 'play' };
    case 'predicting':
      return { at: 'predict', closedBook: standing.table.run.closedBook };
    case 'talking': {
      const { run } = standing.table;
      const endsAt = talkEndsAt(lecture, run, presence);
      const clock = endsAt === undefined ? undefined : { endsAt, leftMs: endsAt - presence.now };
      const seat = seatOf(run, student.id)?.id;
      const seen = seat === undefined || run.traitor ? undefined : seenAt(run, seat);
      return {
        at: 'talk',
        seat,
        seen,
        closedBook: run.closedBook,
        awaited: awaitedIn(run).length,
        clock,
      };
    }
    case 'finished':
      return { at: 'result', ...resultAt(lecture, student, standing.table, presence) };
    case 'slide':
      return { at: 'slide', round: round as Round };
    case 'story': {
      const [told, { place }] = [storyOf(round), standing];
      const isVote = choicesAt(storyNamed(told.story), place) !== undefined;
      return { at: 'story', place, isVote, ...told };
    }
    case 'ask':
      return { at: 'ask', stage: standing.stage, isRevote: standing.before !== undefined };
    case 'puzzle':
    case 'solution':
      return { at: 'puzzle' };
    case 'discuss':
    case 'model-answer':
      return { at: 'discuss', ...discussionOf(lecture) };
    case 'recap':
      return { at: 'recap', ...storyOf(lecture.rounds[standing.of - 1]?.round) };
    case 'finale': {
      const last = lecture.rounds.findLast(({ tableOf }) => tableOf.has(student.id));
      const table = student.table ?? last?.tableOf.get(student.id)?.number;
      return { at: 'finale', points: table === undefined ? undefined : pointsOf(lecture, table) };
    }
    default:
      return { at: 'lobby' };
  }
}

function tablematesOf(lecture: Lecture, student: Student): Tablemates | undefined {
  const table = tableOfStudent(lecture, student);
  const number = table?.number ?? student.table;
  if (number === undefined) return undefined;
  const students = table
    ? [...table.members].sort((a, b) => a - b).map((id) => known(lecture.everyone, id))
    : studentsKeepingTo(lecture, number);
  const run = table?.run;
  const knowsAll = run && algorithmNamed(run.scenario.algorithm).topology === 'everyone';
  const members = students.slice(0, ROOM_LIMITS.seminarSize).map(({ id, name }) => ({
    name,
    isYou: id === student.id || undefined,
    process: knowsAll ? seatOf(run, id)?.id : undefined,
  }));
  return { number, members };
}

/** A title or a briefing could answer a question, so none is shown while one is open. */
export function headingAt(
  round: Round | undefined,
  at: string,
  run?: TableRun,
): Heading | undefined {
  if (!round || ['predict', 'talk', 'ask'].includes(at)) return undefined;
  const heading = headingOf(run?.election ?? round);
  const isSecret = run?.isSecret && !run.traitor;
  return isSecret ? { ...heading, title: algorithmNamed(run.scenario.algorithm).label } : heading;
}

export function phoneView(
  lecture: Lecture,
  student: Student,
  presence: Presence,
  language?: Language,
): StudentView {
  const standing = standingOf(lecture, student);
  const screen = screenAt(lecture, student, standing, presence);
  const run = tableOfStudent(lecture, student)?.run;
  const heading = headingAt(currentRound(lecture)?.round, screen.at, run);
  const isWaitedFor = screen.at === 'play' || screen.at === 'talk';
  return {
    role: 'student',
    code: lecture.code,
    name: student.name,
    studentNumber: lecture.settings.askStudentNumber ? (student.studentNumber ?? '') : undefined,
    mayRename: mayRename(lecture, student),
    claimant: claimantOf(lecture, student)?.id,
    paused: lecture.paused && (isWaitedFor || screen.at === 'puzzle'),
    hold: isWaitedFor ? lecture.hold?.reason : undefined,
    movedTo: lecture.movedTo,
    table: tablematesOf(lecture, student),
    mayChooseTable: mayChooseTable(lecture),
    heading: heading && {
      title: only(language, heading.title),
      text: heading.text && only(language, heading.text),
    },
    story: run && storyTeaching(lecture.rounds, run.scenario.algorithm),
    screen,
    tasks: taskViews(lecture, student, presence),
  };
}
