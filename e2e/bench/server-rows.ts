import { doubtsAbout, interleave, warmUp } from './measure';
import { NUISANCES } from './nuisances';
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

const SLOW_COMMIT_MS = 40;

export async function slowDisk(options: Options): Promise<Rows> {
  const load = loadOf(options, { movesPerSecond: 150, seconds: 4, repeats: 1 });
  const game = await openRooms(1, 300, options, SLOW_COMMIT_MS);
  await warmUp(game);
  const [ours] = await interleave([game], load);
  if (ours.p50Ms < SLOW_COMMIT_MS) throw new Error('The disk was not slowed');
  const figure: Figure = {
    key: 'p99SlowDiskMs',
    label: `p99, ${game.students} students, with a ${SLOW_COMMIT_MS} ms fsync`,
    value: ours.p99Ms,
    unit: ' ms',
    target: { under: 150 },
    detail: `median ${n(ours.p50Ms)} ms`,
    doubts: doubtsAbout(game, load, ours),
  };
  return { figures: [figure], lostMoves: await closeSubjects(game) };
}

export async function manyRooms(options: Options): Promise<Rows> {
  const game = await openRooms(25, LECTURE, options);
  await warmUp(game);
  const figures: Figure[] = [];
  // The same load as in one room, and then the same load for each student.
  const rates = [
    { key: 'p99ManyRoomsMs', times: 1, target: { under: 75 } },
    { key: 'p99ManyRoomsBusyMs', times: 5, target: { atMost: 234 } },
  ];
  for (const { key, times, target } of rates) {
    const movesPerSecond = times * STEADY_MOVES_PER_SECOND;
    const load = loadOf(options, { movesPerSecond, seconds: 0, repeats: 1 });
    const [ours] = await interleave([game], load);
    figures.push({
      key,
      label: `p99, ${n(game.students)} students in ${game.name}, ${n(movesPerSecond)} moves a second`,
      value: ours.p99Ms,
      unit: ' ms',
      target,
      detail: `median ${n(ours.p50Ms)} ms`,
      doubts: doubtsAbout(game, load, ours),
    });
  }
  return { figures, lostMoves: await closeSubjects(game) };
}

export async function roomSize(options: Options): Promise<Rows> {
  const load = loadOf(options, { movesPerSecond: STEADY_MOVES_PER_SECOND, seconds: 4, repeats: 3 });
  const large = await openRooms(1, 10 * LECTURE, options);
  const small = await openRooms(1, LECTURE, options);
  await warmUp(large, small);
  const [inLarge, inSmall] = await interleave([large, small], load);
  const label = `CPU a move at ${n(large.students)} students in a room, to that at ${small.students}`;
  const figure: Figure = {
    ...cpuRatio('roomSizeRatio', label, inLarge, inSmall, 1.3),
    doubts: [...doubtsAbout(large, load, inLarge), ...doubtsAbout(small, load, inSmall)],
  };
  return { figures: [figure], lostMoves: await closeSubjects(large, small) };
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
      target: { under: 75 },
      detail: `${n(alone.p99Ms)} ms alone`,
      doubts: doubtsAbout(disturbed, load, beside),
    });
  }
  return { figures, lostMoves: await closeSubjects(game) };
}
