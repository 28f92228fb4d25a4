import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bully } from '../../shared/algorithms/bully/variants';
import type { Scenario } from '../../shared/model/scenario';
import { check } from '../../shared/sim/check';
import { simulate } from '../../shared/sim/simulate';
import { LESSONS } from '../../shared/teaching/lessons';
import type { QuestionKind } from '../../shared/teaching/questions';
import { askAbout } from '../../shared/teaching/questions';
import { drawSetUp } from '../../shared/teaching/variation';
import { CLI } from '../support/server';
import { formatNumber as n } from './report';
import type { Options, Rows } from './rows';
import { median } from './statistics';

const GROWTH_REPEATS = 7;
const CHECK_MS = 5_000;
/** An eighth of the 1.25 s that a search of whole worlds takes on two cores. */
const SEARCH_MS = 155;
const CHECK_REPEATS = 5;
const DRAWS = 14;

/** The highest is down, and the lowest notices. */
function worstBully(size: number): Scenario {
  const processes = Array.from({ length: size }, (_, index) => index + 1);
  return { algorithm: 'bully', processes, down: [size], events: [{ at: 0, start: 1 }] };
}

/** The median time of the whole command, Node's start included, and what it printed. */
function timeCommand(
  command: 'simulate' | 'check',
  scenario: Scenario,
  repeats: number,
): { ms: number; result: Record<string, unknown> } {
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-bench-'));
  const file = join(folder, 'scenario.json');
  writeFileSync(file, JSON.stringify(scenario));
  let printed = '';
  const time = (): number => {
    const startedAt = performance.now();
    printed = execFileSync(process.execPath, [CLI, command, '--json', file], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
    return performance.now() - startedAt;
  };
  try {
    return { ms: median(Array.from({ length: repeats }, time)), result: JSON.parse(printed) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function requireWorstCase(size: number, total: unknown): number {
  const messages = size ** 2 - size - 1;
  if (total !== messages) throw new Error(`${size} processes sent ${total} messages`);
  return messages;
}

/** In this process, and the best of several, or start-up and compiling would hide the growth. */
function microsPerMessage(size: number): number {
  const times = Array.from({ length: GROWTH_REPEATS }, () => {
    const { ms, result } = timed(() => simulate(bully, worstBully(size)));
    return (1000 * ms) / requireWorstCase(size, result.total);
  });
  return Math.min(...times);
}

function timed<Result>(work: () => Result): { ms: number; result: Result } {
  const startedAt = performance.now();
  const result = work();
  return { ms: performance.now() - startedAt, result };
}

/** This process's CPU time, at delay 1. */
function searchMs(size: number): number {
  const times = Array.from({ length: CHECK_REPEATS }, () => {
    const before = process.cpuUsage();
    const { complete } = check(bully, { ...worstBully(size), delay: 1 });
    const { user, system } = process.cpuUsage(before);
    if (!complete) throw new Error('check ran out of budget');
    return (user + system) / 1000;
  });
  return median(times);
}

const ABOUT_SET_UP: QuestionKind[] = ['winner', 'messages', 'ticks', 'outcomes'];

/** Of every lesson and variant at five seats, the draw whose keys take longest to prove. */
function slowestKeys(): { ms: number; name: string } {
  const draws = LESSONS.flatMap(({ id: lesson, algorithms }) =>
    algorithms.flatMap((algorithm) =>
      Array.from({ length: DRAWS }, (_, index) => {
        const { scenario } = drawSetUp(
          { kind: 'election', lesson, algorithm },
          { seed: 1, index, ownIds: true },
        );
        const { ms } = timed(() => askAbout(scenario, ABOUT_SET_UP));
        return { ms, name: `${lesson}, ${algorithm}` };
      }),
    ),
  );
  return draws.reduce((slowest, draw) => (draw.ms > slowest.ms ? draw : slowest));
}

function givingUpMs(): number {
  const hopeless = { ...worstBully(12), algorithm: 'bully-restart' };
  const { ms, result } = timed(() => askAbout(hopeless, ABOUT_SET_UP));
  if (result.length > 0) throw new Error('the hopeless set-up was proved');
  return ms;
}

export function engine({ repeats = 3 }: Options): Rows {
  const simulation = timeCommand('simulate', worstBully(200), repeats);
  const messages = requireWorstCase(200, simulation.result.total);
  const [large, small] = [microsPerMessage(400), microsPerMessage(100)];
  const command = timeCommand('check', { ...worstBully(17), delay: 1 }, repeats);
  if (command.result.complete !== true) throw new Error('check ran out of budget');
  const keys = slowestKeys();

  return {
    figures: [
      {
        key: 'simulateMs',
        label: `simulate, worst-case Bully, 200 processes, ${n(messages)} messages`,
        value: simulation.ms,
        unit: ' ms',
        target: { under: 1000 },
      },
      {
        key: 'simulateGrowthRatio',
        label: 'simulate, time a message with 400 processes, to that with 100',
        value: large / small,
        unit: '×',
        target: { atMost: 1.5 },
        detail: `${n(large)} µs to ${n(small)} µs`,
      },
      {
        key: 'searchMs',
        label: 'CPU of the search alone, worst-case Bully at delay 1, 14 processes',
        value: searchMs(14),
        unit: ' ms',
        target: { under: SEARCH_MS },
      },
      {
        key: 'checkMs',
        label: 'check, worst-case Bully at delay 1, 17 processes',
        value: command.ms,
        unit: ' ms',
        target: { under: CHECK_MS },
        detail: `${n(Number(command.result.states))} states`,
      },
      {
        key: 'keysMs',
        label: 'Proving the four keys of a lesson’s table of five, at the slowest',
        value: keys.ms,
        unit: ' ms',
        target: { under: 500 },
        detail: keys.name,
      },
      {
        key: 'givingUpMs',
        label: 'Giving up on the four keys of a set-up that is too large',
        value: givingUpMs(),
        unit: ' ms',
        target: { under: 2000 },
      },
    ],
  };
}
