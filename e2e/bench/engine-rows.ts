import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bully } from '../../shared/algorithms/bully/variants';
import type { Scenario } from '../../shared/model/scenario';
import { simulate } from '../../shared/sim/simulate';
import { CLI } from '../support/server';
import { formatNumber as n } from './report';
import type { Options, Rows } from './rows';
import { median } from './statistics';

const GROWTH_REPEATS = 7;
const CHECK_MS = 5_000;
const MOST_CHECKED = 20;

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
  timeout?: number,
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
      timeout,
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
    const startedAt = performance.now();
    const { total } = simulate(bully, worstBully(size));
    return (1000 * (performance.now() - startedAt)) / requireWorstCase(size, total);
  });
  return Math.min(...times);
}

/** The most processes for which `check` completes in time, at delay 1. */
function largestChecked(): { size: number; detail: string } {
  let largest = { size: 0, detail: '' };
  for (let size = 6; size <= MOST_CHECKED; size++) {
    try {
      const { ms, result } = timeCommand('check', { ...worstBully(size), delay: 1 }, 1, CHECK_MS);
      if (result.complete !== true) break;
      largest = { size, detail: `${n(Number(result.states))} states in ${n(ms)} ms` };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ETIMEDOUT') throw error;
      break;
    }
  }
  return largest;
}

export function engine({ repeats = 3 }: Options): Rows {
  const simulation = timeCommand('simulate', worstBully(200), repeats);
  const messages = requireWorstCase(200, simulation.result.total);
  const [large, small] = [microsPerMessage(400), microsPerMessage(100)];
  const check = timeCommand('check', worstBully(6), repeats);
  if (check.result.complete !== true) throw new Error('check ran out of budget');
  const largest = largestChecked();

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
        key: 'checkMs',
        label: 'check, worst-case Bully, 6 processes',
        value: check.ms,
        unit: ' ms',
        target: { under: CHECK_MS },
        detail: `${n(Number(check.result.states))} states`,
      },
      {
        key: 'checkLargest',
        label: 'check, worst-case Bully at delay 1: the largest that completes in 5 s',
        value: largest.size,
        unit: ' processes',
        target: { atLeast: 12 },
        detail: largest.detail,
      },
    ],
  };
}
