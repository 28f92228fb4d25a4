// The tables, as the projector and the console show them.
import { algorithmNamed } from '../../algorithms';
import { idsWrittenOn } from '../../model/kinds';
import type { ProcessId } from '../../model/message';
import { isMove } from '../../model/run-file';
import { playableProcesses, sizeOf } from '../../model/scenario';
import { isRing } from '../../model/topology';
import type {
  Focus,
  HallSummary,
  RunCount,
  RunPlace,
  TableProgress,
  TeacherTable,
} from '../../protocol';
import type { Run } from '../../referee/run';
import { moveRecords } from '../../referee/run';
import { sceneOf } from '../../sim/scene';
import { headingOf } from '../../teaching/rounds';
import { known } from '../change';
import type { Presence } from '../context';
import { tableOf } from '../tasks/play/play';
import { botReason } from '../tasks/play/view';
import { waitingSince } from './clocks';
import type { Lecture, Table, TableRun } from './lecture';
import { currentRound, isAnySecret, isRunning, tablesOf, turnsAmong } from './lecture';

const STUCK_AFTER_MS = 20_000;
const PROGRESS_STEPS = 20;

/** The students for whom a table waits, longest first. */
function waitsAt(lecture: Lecture, run: TableRun, presence: Presence): TeacherTable['waitingFor'] {
  const waits = [...(isRunning(lecture, run) ? run.seats.values() : [])].flatMap((seat) => {
    const since = waitingSince(lecture, seat, presence);
    if (since === undefined || !seat.student || botReason(run, seat)) return [];
    const seconds = Math.floor((presence.now - since) / 1000);
    return { student: seat.student, process: seat.id, seconds };
  });
  return waits.sort((a, b) => b.seconds - a.seconds);
}

function shareDone(lecture: Lecture, { run, members }: Table): number {
  if (isRunning(lecture, run)) {
    // Faults and mistakes can make a run longer than usual.
    const share = tableOf(run).run.world.moves / (run.usualMoves ?? Infinity);
    return Math.min(share, 1 - 1 / PROGRESS_STEPS);
  }
  const tasks = run.asked?.talk ?? run.predictions;
  const players = run.asked?.players ?? [...members];
  const given = tasks.flatMap(({ replies }) => players.filter((id) => replies.has(id)));
  return given.length / Math.max(1, tasks.length * players.length);
}

/** `reveals`: it may tell how the table's run ended. */
export function progressOf(
  lecture: Lecture,
  table: Table,
  presence: Presence,
  reveals: boolean,
): TableProgress {
  const { number, run } = table;
  const shown = { number, turn: table.turn, outcome: reveals ? run.ending?.outcome : undefined };
  if (run.ending && !run.isSecret) {
    return { status: 'over', progress: 1, ...shown, winner: run.unmasking?.winner };
  }
  // Or under a short clock a bot would always step in before the teacher was told.
  const stuckMs = Math.min(STUCK_AFTER_MS, ((lecture.settings.idleSeconds ?? Infinity) * 1000) / 2);
  const isStuck = (waitsAt(lecture, run, presence)[0]?.seconds ?? -1) * 1000 >= stuckMs;
  const status = !isRunning(lecture, run) ? 'talking' : isStuck ? 'stuck' : 'playing';
  const progress = Math.ceil(PROGRESS_STEPS * shareDone(lecture, table)) / PROGRESS_STEPS;
  return { status, progress, ...shown };
}

export function teacherTable(lecture: Lecture, table: Table, presence: Presence): TeacherTable {
  const { run } = table;
  const { moves, total } = tableOf(run).run.world;
  const hasGoneOn = run.courseIndex !== currentRound(lecture)?.courseIndex;
  return {
    run: run.id,
    ...progressOf(lecture, table, presence, true),
    title: hasGoneOn ? headingOf(run.election).title : undefined,
    moves,
    total,
    mistakes: new Set(run.slips.map(({ step }) => step)).size,
    waitingFor: waitsAt(lecture, run, presence),
  };
}

export function placeOf({ rounds }: Lecture, run: TableRun): RunPlace {
  const table = run.tableNumber;
  const turns = turnsAmong(rounds[run.round - 1]?.tables.get(table)?.runs ?? [], run);
  return { table, turn: turns.length > 1 ? turns.indexOf(run) + 1 || undefined : undefined };
}

/** Nobody on a ring knows an id before it has been sent, and the projector must not tell them. */
function idsNotYetSent(run: Run): ProcessId[] | undefined {
  const { algorithm, scenario } = run.world;
  if (!isRing(algorithm.topology)) return undefined;
  const envelopes = moveRecords(run).flatMap((move) => move.envelopes);
  const sent = new Set(envelopes.flatMap(({ message }) => idsWrittenOn(algorithm, message)));
  return scenario.processes.filter((id) => !sent.has(id));
}

/** `reveals`: who is down, what each remembers, how it ended. */
export function focusOf(
  lecture: Lecture,
  play: TableRun,
  { reveals, names }: { reveals: boolean; names: boolean },
): Focus {
  const { run } = tableOf(play);
  const scene = sceneOf(run.world, play.latest, reveals);
  for (const node of scene.nodes) {
    const seat = known(play.seats, node.id);
    if (names) node.name = lecture.everyone.get(seat.student ?? 0)?.name;
    // At a full table, the one process without a student would be known to be down.
    node.bot = seat.student ? botReason(play, seat) !== undefined : reveals ? !node.down : names;
  }
  return {
    table: play.tableNumber,
    run: play.id,
    algorithm: play.scenario.algorithm,
    rules: play.rules,
    scene,
    hiddenIds: reveals ? undefined : idsNotYetSent(run),
    total: reveals || !play.isSecret ? run.world.total : undefined,
    ending: reveals ? play.ending : undefined,
    steps: play.steps.length,
  };
}

/** Why a run need not lie on the curve. A refused try sent nothing, so it is no reason. */
function oddityOf(run: TableRun, seats: number): RunCount['odd'] {
  if (run.steps.some(({ step }) => !isMove(step))) return 'fault';
  const slipped = run.steps.some(({ move }) => move?.verdict === 'wrong');
  if (slipped && run.mode === 'consequences') return 'slip';
  return playableProcesses(run.scenario).length === seats ? undefined : 'size';
}

/** A run that takes over from another would count its table, and those messages, a second time. */
export function summaryOf(lecture: Lecture): HallSummary | undefined {
  const round = currentRound(lecture);
  if (!round) return undefined;
  const runs = tablesOf(lecture)
    .flatMap((table) => turnsAmong(table.runs, round))
    .filter(({ ending, isSecret }) => ending && ending.outcome !== 'unfinished' && !isSecret);
  const seatsAt = ({ scenario }: TableRun): number => playableProcesses(scenario).length;
  const middle = [...runs].sort((a, b) => seatsAt(a) - seatsAt(b))[
    Math.floor((runs.length - 1) / 2)
  ];
  if (!middle) return undefined;
  const onAxis = runs.every(({ x }) => round.curve?.curve.some((point) => point.x === x));
  const { scenario } = middle;
  return {
    algorithm: scenario.algorithm,
    tables: tablesOf(lecture).length,
    curve: onAxis ? round.curve : undefined,
    size: sizeOf(scenario),
    bounds: algorithmNamed(scenario.algorithm).bounds(scenario),
    counts: runs.map((run) => {
      const { total = 0, outcome = 'unfinished' } = run.ending ?? {};
      const odd = oddityOf(run, seatsAt(middle));
      return { run: run.id, table: run.tableNumber, x: run.x, total, outcome, odd };
    }),
  };
}

/** The chart takes the first table's place once that has finished, unless a fault has revived it. */
export function chartInPlay(lecture: Lecture): HallSummary | undefined {
  const { at, table } = lecture.phase;
  const run = tablesOf(lecture)[0]?.run;
  const isFree = at === 'play' && table === undefined && !isAnySecret(lecture);
  const isDue = isFree && run?.ending && run.origin === 'start' && currentRound(lecture)?.curve;
  const summary = isDue ? summaryOf(lecture) : undefined;
  return summary?.curve && summary;
}
