// What the projector and the console show of the phase.
import type { Localized } from '../../model/language';
import { localize } from '../../model/language';
import { isMove } from '../../model/run-file';
import type {
  HallQuestion,
  HallScreen,
  HallView,
  LectureConsole,
  StudentEntry,
} from '../../protocol';
import { toRunFile } from '../../referee/run';
import { titleOf as titleOfCourse } from '../../teaching/course/ready';
import type { Reply } from '../../teaching/questions';
import { barsOf, keepsSecret, topicOf } from '../../teaching/questions';
import { nameOfKind, titleOf } from '../../teaching/questions/question-text';
import type { Round } from '../../teaching/rounds';
import { known } from '../change';
import type { Presence } from '../context';
import { commonestSlips } from '../marks/findings';
import type { Student } from '../people/students';
import { isConnected, studentsOf } from '../people/students';
import { studentEntry } from '../people/views';
import type { ReplyTask } from '../tasks';
import { fileOf, seatOf } from '../tasks/play/play';
import type { PuzzleTask } from '../tasks/puzzle';
import type { QuestionTask } from '../tasks/question';
import type { StoryTask } from '../tasks/story';
import { storyOf } from '../tasks/story/told';
import { firstRun, phasesOf, tableWithAnswers } from './election';
import { chartInPlay, focusOf, placeOf, progressOf, summaryOf, teacherTable } from './hall-tables';
import type { Lecture, Phase, Table, TableRun } from './lecture';
import {
  currentRound,
  isAnySecret,
  isRunning,
  mainPhase,
  shownTable,
  tableOfStudent,
  tablesOf,
  watchedTable,
} from './lecture';
import { describeNext, votesIn } from './next';
import { discussionOf, headingAt, isAsked } from './phone';
import { solutionOf, solversOf } from './replays';
import { slipsIn } from './results';
import { mayChooseTable, studentsKeepingTo } from './seating';
import { callsOf, isCalled, pointsOf } from './talk';

/** Who is looking. The console is told what would sway the hall, or give something away. */
interface Viewer {
  presence: Presence;
  isConsole: boolean;
}

function repliesTo({ students }: Lecture, task?: ReplyTask): unknown[] {
  return [...(task?.replies ?? [])].filter(([id]) => students.has(id)).map(([, reply]) => reply);
}

function countAsked(lecture: Lecture, { presence }: Viewer, task?: ReplyTask): number {
  const hasIt = (student: Student): boolean =>
    task?.replies.has(student.id) || (isConnected(student, presence) && isAsked(lecture, student));
  return [...lecture.students.values()].filter(hasIt).length;
}

function askScreen(lecture: Lecture, viewer: Viewer): HallScreen {
  const { task: id, before: earlier, stage } = lecture.phase as Lecture['phase'] & { at: 'ask' };
  const task = known(lecture.tasks, id) as QuestionTask;
  const { question, key } = task.keyed;
  const now = repliesTo(lecture, task) as Reply[];
  const first = earlier && (known(lecture.tasks, earlier) as QuestionTask);
  const before = first ? (repliesTo(lecture, first) as Reply[]) : undefined;
  const isRevealed = stage === 'revealed';
  const [run] = question.kind === 'next' ? key.runs : [];
  return {
    at: 'ask',
    stage,
    question,
    rules: task.rules,
    asked: countAsked(lecture, viewer, task),
    replied: now.length,
    repliedBefore: before?.length,
    bars: stage !== 'voting' || viewer.isConsole ? barsOf(task.keyed, now, before, isRevealed) : [],
    key: isRevealed ? key : undefined,
    // Its last step is the answer.
    past: run && { ...run, steps: run.steps.slice(0, -1) },
  };
}

function answersScreen(lecture: Lecture, index: number): HallScreen | undefined {
  const table = tableWithAnswers(lecture) as Table;
  const run = firstRun(table);
  const task = callsOf(run)[index] ?? callsOf(run).at(-1);
  if (!task) return undefined;
  const { question, key } = task.keyed;
  const calls = tablesOf(lecture).flatMap((other) =>
    callsOf(firstRun(other))
      .filter(
        ({ keyed, replies }) => topicOf(keyed.question) === topicOf(question) && replies.size > 0,
      )
      .map((call) => isCalled(firstRun(other), call)),
  );
  const replies = repliesTo(lecture, task) as Reply[];
  const shown: HallQuestion = {
    question,
    rules: task.rules,
    asked: table.members.size,
    replied: replies.length,
    bars: barsOf(task.keyed, replies),
    key: key.runs.length > 0 ? key : { ...key, runs: [fileOf(run)] },
  };
  const called = { right: calls.filter(Boolean).length, outOf: calls.length };
  return { at: 'answers', ...placeOf(lecture, run), called, ...shown };
}

function standings(lecture: Lecture): HallScreen {
  const numbers = new Set(lecture.rounds.flatMap(({ tables }) => [...tables.keys()]));
  const names = (table: number): string[] =>
    lecture.settings.showNames ? studentsKeepingTo(lecture, table).map(({ name }) => name) : [];
  const best = [...numbers]
    .map((table) => pointsOf(lecture, table))
    .filter(({ outOf }) => outOf > 0)
    .sort((a, b) => b.points - a.points || a.table - b.table);
  return { at: 'finale', standings: best.map((one) => ({ ...one, names: names(one.table) })) };
}

/** One title for each sort of question, whichever tables have it. */
function titlesOf(tasks: readonly QuestionTask[]): Localized[] {
  const questions = new Map(tasks.map(({ keyed: { question } }) => [topicOf(question), question]));
  return [...questions.values()].map((question) =>
    localize((language) =>
      question.kind === 'next' ? nameOfKind('next', language) : titleOf(question, language),
    ),
  );
}

/** Whether its ending would tell the tables that still play no more than their briefing has. */
function hasEndedOpenly({ ending, scenario, steps }: TableRun): boolean {
  return ending !== undefined && !keepsSecret(scenario) && steps.every(({ step }) => isMove(step));
}

/** The phases in which tables play, before their runs and just after. */
function tablesScreen(lecture: Lecture, { presence }: Viewer): HallScreen {
  const { phase, settings } = lecture;
  const { run, runs } = shownTable(lecture) as Table;
  const hasSecrets = isAnySecret(lecture);
  const tables = tablesOf(lecture).map((one) => progressOf(lecture, one, presence, !hasSecrets));
  const names = settings.showNames;
  const current = tablesOf(lecture).map((one) => one.run);
  if (phase.at === 'predict') {
    return {
      at: 'predict',
      tables,
      questions: titlesOf(current.flatMap((one) => one.predictions)),
    };
  }
  if (phase.at === 'play') {
    const secrets = phase.secrets ?? false;
    const isOver = tablesOf(lecture).every((one) => !isRunning(lecture, one.run));
    const { run: watched } = watchedTable(lecture) as Table;
    const reveals = !hasSecrets && (secrets || isOver || hasEndedOpenly(watched));
    const focus = focusOf(lecture, watched, { reveals, names });
    const hasTraitors = current.some(({ traitor }) => traitor);
    return { at: 'play', tables, focus, summary: chartInPlay(lecture), secrets, hasTraitors };
  }
  if (phase.at === 'talk' || hasSecrets) {
    const questions = titlesOf(current.flatMap(({ asked }) => asked?.talk ?? []));
    return { at: 'talk', tables, isHunt: runs.some(({ traitor }) => traitor), questions };
  }
  const told = runs.findLast(({ origin }) => origin === 'start') ?? run;
  const unmasking = told.unmasking && { ...told.unmasking, ...(!names && { name: undefined }) };
  const focus = focusOf(lecture, told, { reveals: true, names });
  return { at: 'reveal', tables, focus, scenario: told.scenario, unmasking };
}

/** The vote on the choice that a story now plays. */
function voteBehind(
  { tasks }: Lecture,
  { round, place }: Phase & { at: 'story' },
): StoryTask | undefined {
  if (place.chosen === undefined) return undefined;
  return [...tasks.values()].findLast(
    (task): task is StoryTask =>
      task.kind === 'story' &&
      task.round === round &&
      task.place?.scene === place.scene &&
      task.place.tried?.length === place.tried?.length,
  );
}

function screenOf(lecture: Lecture, viewer: Viewer): HallScreen {
  const { phase, settings } = lecture;
  const round = currentRound(lecture)?.round;
  const showsNames = settings.showNames || viewer.isConsole;
  switch (phase.at) {
    case 'lobby':
    case 'join':
      return {
        at: phase.at,
        names: settings.showNames ? studentsOf(lecture).map(({ name }) => name) : [],
        mayChooseTable: mayChooseTable(lecture),
      };
    case 'slide':
      return { at: 'slide', round: round as Round };
    case 'story': {
      const task = lecture.tasks.get(phase.task ?? '') as StoryTask | undefined;
      const vote = task ? viewer.isConsole && task : voteBehind(lecture, phase);
      const votes = vote ? votesIn(vote) : undefined;
      const counts = {
        asked: countAsked(lecture, viewer, task),
        replied: task && repliesTo(lecture, task).length,
      };
      return { at: 'story', ...storyOf(round), place: phase.place, ...counts, votes };
    }
    case 'ask':
      return askScreen(lecture, viewer);
    case 'puzzle':
    case 'solution': {
      const task = known(lecture.tasks, phase.task) as PuzzleTask;
      const { puzzle } = task;
      const solved = solversOf(lecture, task);
      if (phase.at === 'solution') {
        const file = toRunFile(solutionOf(lecture, task.id));
        return {
          at: 'solution',
          puzzle,
          file,
          isSolved: solved.length > 0,
          position: phase.position,
        };
      }
      const solvers = solved.map(({ name, cost }) => ({
        name: showsNames ? name : undefined,
        cost,
      }));
      return { at: 'puzzle', puzzle, asked: countAsked(lecture, viewer, task), solvers };
    }
    case 'replay': {
      const run = known(lecture.runs, phase.run);
      const isReady = run.ending !== undefined && !run.isSecret;
      return {
        at: 'replay',
        run: run.id,
        ...placeOf(lecture, run),
        position: phase.position,
        isReady,
      };
    }
    case 'answers':
      return answersScreen(lecture, phase.index) ?? tablesScreen(lecture, viewer);
    case 'summary':
      return { at: 'summary', summary: summaryOf(lecture) };
    case 'discuss':
    case 'model-answer':
      return { at: phase.at, ...discussionOf(lecture, viewer.isConsole) };
    case 'slips':
      return { at: 'slips', slips: slipsOfRound(lecture) };
    case 'recap':
      return { at: 'recap', ...storyOf(lecture.rounds[phase.of - 1]?.round) };
    case 'finale':
      return standings(lecture);
    default:
      return tablesScreen(lecture, viewer);
  }
}

/** Outside an election, the slips are those of the whole lecture. */
function slipsOfRound(lecture: Lecture): LectureConsole['slips'] {
  const runs = tablesOf(lecture).flatMap((table) => table.runs);
  return commonestSlips(slipsIn(runs.length > 0 ? runs : lecture.runs.values()));
}

/** Outside a round, the course's. An untitled course goes by a round's title, which may be a secret. */
function hallHeading(lecture: Lecture, screen: HallScreen): HallView['heading'] {
  const { course } = lecture;
  const round = currentRound(lecture)?.round;
  if (!round) return course.title ? { title: titleOfCourse(course) } : undefined;
  const secretRun = tablesOf(lecture).find(({ run }) => run.isSecret)?.run;
  // A table that goes on by itself may be at another lesson than the hall.
  const run = secretRun ?? lecture.runs.get(('focus' in screen && screen.focus?.run) || '');
  // An aside must not give away what the phase under it keeps back.
  return headingAt(round, mainPhase(lecture).at) && headingAt(round, lecture.phase.at, run);
}

export function hallView(lecture: Lecture, presence: Presence, isConsole = false): HallView {
  const round = currentRound(lecture)?.round;
  const screen = screenOf(lecture, { presence, isConsole });
  return {
    paused: lecture.paused,
    hold: lecture.hold?.reason,
    place: {
      presses: lecture.presses,
      upcoming: lecture.upcoming,
      phases: phasesOf(lecture),
      at: mainPhase(lecture).at,
      isAside: lecture.phase.over !== undefined,
      next: describeNext(lecture),
      mayGoBack: lecture.history.length > 0,
    },
    heading: isConsole ? headingAt(round, '') : hallHeading(lecture, screen),
    screen,
  };
}

export function lectureConsole(lecture: Lecture, presence: Presence): LectureConsole {
  const shown = watchedTable(lecture);
  return {
    kind: 'lecture',
    ...hallView(lecture, presence, true),
    movedTo: lecture.movedTo,
    tables: tablesOf(lecture).map((table) => teacherTable(lecture, table, presence)),
    focus: shown && focusOf(lecture, shown.run, { reveals: true, names: true }),
    slips: slipsOfRound(lecture),
  };
}

export function seatedEntry(lecture: Lecture, student: Student, presence: Presence): StudentEntry {
  const entry = studentEntry(student, presence);
  const table = tableOfStudent(lecture, student);
  const seat = table && seatOf(table.run, student.id);
  entry.table = table?.number ?? student.table;
  entry.nextTable =
    entry.table === student.table || lecture.settings.seminar ? undefined : student.table;
  entry.process = seat?.id;
  entry.bot = table?.run.ending ? undefined : seat?.takenOver;
  return entry;
}
