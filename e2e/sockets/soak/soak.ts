import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../../shared/model/random';
import { pick, randomBelow, seededRandom } from '../../../shared/model/random';
import type { RunningServer } from '../../support/server';
import { startServer } from '../../support/server';
import { until } from '../../support/until';
import { SoakedRoom } from './room';

export const KILLS = { short: 6, long: 100 };

const ROOMS = 3;
const MOST_MOVES_BETWEEN_KILLS = 200;

export interface SoakReport {
  kills: number;
  rounds: number;
  /** Acknowledged to students. */
  moves: number;
  /** Connections dropped with a move on its way. */
  drops: number;
  /** Moves sent again because a drop or a kill came before the answer. */
  repeats: number;
  /** Moves sent again although they had been answered. */
  echoes: number;
  problems: string[];
}

function sum<Item>(items: Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

async function playAndKill(
  server: RunningServer,
  rooms: SoakedRoom[],
  random: Random,
): Promise<void> {
  const moves = (): number => sum(rooms, (room) => room.moves);
  const goal = moves() + 1 + randomBelow(random, MOST_MOVES_BETWEEN_KILLS);
  await Promise.all(rooms.map((room) => room.echo()));
  if (random() < 0.5) await pick(random, rooms)?.crashProcess();
  await until('the rooms have played on', () => moves() >= goal);
  await sleep(random() * 5);
  await server.restart();
}

/**
 * Rooms play through slips, faults, retries, dropped connections and `kill -9`; then their logs are
 * held against all that the clients were told. The seed fixes the dice, not the machine's timing.
 */
export async function soak(
  seed: number,
  kills: number,
  onKill?: (count: number) => void,
): Promise<SoakReport> {
  const random = seededRandom(seed);
  const server = await startServer();
  const rooms: SoakedRoom[] = [];
  try {
    while (rooms.length < ROOMS) {
      rooms.push(await SoakedRoom.open(server.url, randomBelow(random, 2 ** 31)));
    }
    for (const room of rooms) room.begin();
    for (let count = 1; count <= kills; count++) {
      await playAndKill(server, rooms, random);
      onKill?.(count);
    }
    await Promise.all(rooms.map((room) => room.finish()));
    // The audit reads what is on disk, not what a process remembers.
    await server.restart();
    const students = rooms.flatMap((room) => room.students);
    return {
      kills,
      rounds: sum(rooms, ({ teacher }) => teacher.view?.rounds.length ?? 0),
      moves: sum(rooms, (room) => room.moves),
      drops: sum(rooms, (room) => room.drops),
      repeats: sum(students, (student) => student.repeats),
      echoes: sum(rooms, (room) => room.echoes),
      problems: (await Promise.all(rooms.map((room) => room.audit()))).flat(),
    };
  } finally {
    for (const room of rooms) room.close();
    await server.stop();
  }
}
