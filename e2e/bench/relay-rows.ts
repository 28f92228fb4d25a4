import { askProbe } from './ask-probe';
import type { Subject } from './subject';
import { doubtsAbout, interleave, warmUp } from './measure';
import { startRelay } from './relay-subject';
import type { Figure } from './report';
import { formatNumber as n } from './report';
import type { Options, Rows } from './rows';
import {
  closeSubjects,
  cpuRatio,
  LECTURE,
  loadOf,
  openRooms,
  STEADY_MOVES_PER_SECOND,
} from './rows';

async function kbPerStudent(subject: Subject): Promise<{ resident: number; live: number }> {
  const memory = await askProbe(subject.server, 'memory');
  const growth = (sort: keyof typeof memory): number =>
    (memory[sort] - subject.emptyMemory[sort]) / 1000 / subject.students;
  return { resident: growth('residentBytes'), live: growth('liveBytes') };
}

export async function saturation(options: Options): Promise<Rows> {
  const load = loadOf(options, { seconds: 2, repeats: 5 });
  const game = await openRooms(5, LECTURE, options);
  const relay = await startRelay(game.students, options.tableSize);
  await warmUp(game, relay);
  const [ours, bare] = await interleave([game, relay], load);
  const figures: Figure[] = [
    {
      key: 'throughputRatio',
      label: "Moves a second at saturation, to the bare relay's",
      value: ours.movesPerSecond / bare.movesPerSecond,
      unit: '×',
      detail: `${n(ours.movesPerSecond)} to ${n(bare.movesPerSecond)}`,
      doubts: [...doubtsAbout(game, load, ours), ...doubtsAbout(relay, load, bare)],
    },
    // This one holds even where the load generator limits either side.
    cpuRatio('saturationCpuRatio', "CPU a move at saturation, to the bare relay's", ours, bare),
  ];
  return { figures, lostMoves: await closeSubjects(game, relay) };
}

export async function steady(options: Options): Promise<Rows> {
  const load = loadOf(options, { movesPerSecond: STEADY_MOVES_PER_SECOND, seconds: 4, repeats: 3 });
  const game = await openRooms(1, 1_000, options);
  const relay = await startRelay(game.students, options.tableSize);
  const committing = await startRelay(game.students, options.tableSize, 'committing');
  await warmUp(game, relay, committing);
  const [ours, bare, durable] = await interleave([game, relay, committing], load);
  const memory = await kbPerStudent(game);
  const cpu = `CPU a move at ${STEADY_MOVES_PER_SECOND} moves a second`;
  const figures: Figure[] = [
    {
      ...cpuRatio('cpuRatio', `${cpu}, to the bare relay's`, ours, bare),
      doubts: [...doubtsAbout(game, load, ours), ...doubtsAbout(relay, load, bare)],
    },
    {
      ...cpuRatio('committingCpuRatio', `${cpu}, to a committing relay's`, ours, durable, 1),
      doubts: doubtsAbout(committing, load, durable),
    },
    {
      key: 'p99Ms',
      label: `p99 to acknowledge, ${n(game.students)} students in one room`,
      value: ours.p99Ms,
      unit: ' ms',
      target: { under: 50 },
      detail: `median ${n(ours.p50Ms)} ms; the relay's p99 ${n(bare.p99Ms)} ms`,
    },
    {
      key: 'kbPerStudent',
      label: 'Resident server memory for each student',
      value: memory.resident,
      unit: ' kB',
      target: { atMost: 91 },
      detail: `${n(memory.live)} kB live; ${n(game.emptyMemory.residentBytes / 1e6)} MB before anyone joins`,
    },
    {
      key: 'consoleKbPerSecond',
      label: `A console's traffic with ${n(game.students)} students`,
      value: ours.consoleKbPerSecond,
      unit: ' kB/s',
      target: { under: 50 },
    },
  ];
  return { figures, lostMoves: await closeSubjects(game, relay, committing) };
}
