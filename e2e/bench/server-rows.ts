import { askProbe } from './ask-probe';
import { openGameHall } from './game-hall';
import type { Hall } from './hall';
import type { Load } from './measure';
import { doubtsAbout, interleave, warmUp } from './measure';
import { NUISANCES } from './nuisances';
import { openRelayHall } from './relay-hall';
import type { Figure } from './report';
import { formatNumber as n } from './report';

const LECTURE = 200;
const STEADY_MOVES_PER_SECOND = 500;

export interface Options {
  /** Multiplies every number of students. */
  scale: number;
  tableSize: number;
  repeats?: number;
  profileDir?: string;
}

export interface Rows {
  figures: Figure[];
  lostMoves?: number;
}

function openRooms(count: number, students: number, { scale, tableSize }: Options): Promise<Hall> {
  const tables = Math.max(1, Math.round((students * scale) / tableSize));
  return openGameHall(count, tables * tableSize, tableSize);
}

function loadOf({ repeats, profileDir }: Options, usual: Load): Load {
  return { ...usual, repeats: repeats ?? usual.repeats, profileDir };
}

async function closeHalls(...halls: Hall[]): Promise<number> {
  let lost = 0;
  for (const hall of halls) lost += await hall.close();
  return lost;
}

async function kbPerStudent(hall: Hall): Promise<{ resident: number; live: number }> {
  const memory = await askProbe(hall.server, 'memory');
  const growth = (sort: keyof typeof memory): number =>
    (memory[sort] - hall.emptyMemory[sort]) / 1000 / hall.students;
  return { resident: growth('residentBytes'), live: growth('liveBytes') };
}

export async function saturation(options: Options): Promise<Rows> {
  const load = loadOf(options, { seconds: 2, repeats: 5 });
  const game = await openRooms(5, LECTURE, options);
  const relay = await openRelayHall(game.students, options.tableSize);
  await warmUp(game, relay);
  const [ours, bare] = await interleave([game, relay], load);
  const figure: Figure = {
    key: 'throughputRatio',
    label: "Moves a second at saturation, to the relay's",
    value: ours.movesPerSecond / bare.movesPerSecond,
    unit: '×',
    target: { atLeast: 1.5 },
    detail: `${n(ours.movesPerSecond)} to ${n(bare.movesPerSecond)}`,
    doubts: [...doubtsAbout(game, load, ours), ...doubtsAbout(relay, load, bare)],
  };
  return { figures: [figure], lostMoves: await closeHalls(game, relay) };
}

export async function steady(options: Options): Promise<Rows> {
  const load = loadOf(options, { movesPerSecond: STEADY_MOVES_PER_SECOND, seconds: 4, repeats: 3 });
  const game = await openRooms(1, 1_000, options);
  const relay = await openRelayHall(game.students, options.tableSize);
  await warmUp(game, relay);
  const [ours, bare] = await interleave([game, relay], load);
  const [memory, bareMemory] = [await kbPerStudent(game), await kbPerStudent(relay)];
  const figures: Figure[] = [
    {
      key: 'cpuRatio',
      label: `Server CPU a move at ${STEADY_MOVES_PER_SECOND} moves a second, to the relay's`,
      value: ours.cpuMicros / bare.cpuMicros,
      unit: '×',
      target: { atMost: 1.3 },
      detail: `${n(ours.cpuMicros)} µs to ${n(bare.cpuMicros)} µs`,
      doubts: [...doubtsAbout(game, load, ours), ...doubtsAbout(relay, load, bare)],
    },
    {
      key: 'p99Ms',
      label: `p99 to acknowledge, ${n(game.students)} students in one room`,
      value: ours.p99Ms,
      unit: ' ms',
      target: { under: 10 },
      detail: `median ${n(ours.p50Ms)} ms; the relay's p99 ${n(bare.p99Ms)} ms`,
    },
    {
      key: 'kbPerStudent',
      label: 'Resident server memory for each student',
      value: memory.resident,
      unit: ' kB',
      target: { under: 100 },
      detail: `${n(memory.live)} kB live; the relay's ${n(bareMemory.resident)} kB resident`,
    },
  ];
  return { figures, lostMoves: await closeHalls(game, relay) };
}

export async function manyRooms(options: Options): Promise<Rows> {
  const game = await openRooms(25, LECTURE, options);
  await warmUp(game);
  const figures: Figure[] = [];
  // The same load as in one room, and then the same load for each student.
  const rates = { p99ManyRoomsMs: 1, p99ManyRoomsBusyMs: 5 };
  for (const [key, times] of Object.entries(rates)) {
    const movesPerSecond = times * STEADY_MOVES_PER_SECOND;
    const load = loadOf(options, { movesPerSecond, seconds: 0, repeats: 1 });
    const [ours] = await interleave([game], load);
    figures.push({
      key,
      label: `p99, ${n(game.students)} students in ${game.name}, ${n(movesPerSecond)} moves a second`,
      value: ours.p99Ms,
      unit: ' ms',
      target: { under: 25 },
      detail: `median ${n(ours.p50Ms)} ms`,
      doubts: doubtsAbout(game, load, ours),
    });
  }
  return { figures, lostMoves: await closeHalls(game) };
}

export async function roomSize(options: Options): Promise<Rows> {
  const load = loadOf(options, { movesPerSecond: STEADY_MOVES_PER_SECOND, seconds: 4, repeats: 3 });
  const large = await openRooms(1, 10 * LECTURE, options);
  const small = await openRooms(1, LECTURE, options);
  await warmUp(large, small);
  const [inLarge, inSmall] = await interleave([large, small], load);
  const figure: Figure = {
    key: 'roomSizeRatio',
    label: `CPU a move at ${n(large.students)} students in a room, to that at ${small.students}`,
    value: inLarge.cpuMicros / inSmall.cpuMicros,
    unit: '×',
    target: { atMost: 1.3 },
    detail: `${n(inLarge.cpuMicros)} µs to ${n(inSmall.cpuMicros)} µs`,
    doubts: [...doubtsAbout(large, load, inLarge), ...doubtsAbout(small, load, inSmall)],
  };
  return { figures: [figure], lostMoves: await closeHalls(large, small) };
}

export async function neighbours(options: Options): Promise<Rows> {
  const load = loadOf(options, { movesPerSecond: STEADY_MOVES_PER_SECOND, seconds: 4, repeats: 1 });
  const game = await openRooms(1, LECTURE, options);
  await warmUp(game);
  const [alone] = await interleave([game], load);
  const figures: Figure[] = [];
  for (const { key, what, start } of NUISANCES) {
    const stop = await start(game.url);
    const disturbed = { ...game, name: `${game.name} beside ${what}` };
    const [beside] = await interleave([disturbed], load);
    await stop();
    figures.push({
      key,
      label: `p99, ${game.students} students beside ${what}`,
      value: beside.p99Ms,
      unit: ' ms',
      target: { under: 25 },
      detail: `${n(alone.p99Ms)} ms alone`,
      doubts: doubtsAbout(disturbed, load, beside),
    });
  }
  return { figures, lostMoves: await closeHalls(game) };
}
