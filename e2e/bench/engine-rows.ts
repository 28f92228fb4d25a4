import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Scenario } from '../../shared/model/scenario';
import { CLI } from '../support/server';
import { formatNumber as n } from './report';
import type { Options, Rows } from './server-rows';
import { median } from './statistics';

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
  const times = Array.from({ length: repeats }, () => {
    const startedAt = performance.now();
    printed = execFileSync(process.execPath, [CLI, command, '--json', file], { encoding: 'utf8' });
    return performance.now() - startedAt;
  });
  rmSync(folder, { recursive: true });
  return { ms: median(times), result: JSON.parse(printed) };
}

function timeSimulate(size: number, repeats: number): { ms: number; messages: number } {
  const { ms, result } = timeCommand('simulate', worstBully(size), repeats);
  const messages = size ** 2 - size - 1;
  if (result.total !== messages) throw new Error(`${size} processes sent ${result.total} messages`);
  return { ms, messages };
}

export function engine({ repeats = 3 }: Options): Rows {
  const startUp = timeSimulate(2, repeats);
  const usual = timeSimulate(200, repeats);
  const large = timeSimulate(500, repeats);
  const microsPerMessage = ({ ms, messages }: typeof usual): number =>
    (1000 * (ms - startUp.ms)) / messages;
  const check = timeCommand('check', worstBully(6), repeats);
  if (check.result.complete !== true) throw new Error('check ran out of budget');

  return {
    figures: [
      {
        key: 'simulateMs',
        label: `simulate, worst-case Bully, 200 processes, ${n(usual.messages)} messages`,
        value: usual.ms,
        unit: ' ms',
        target: { under: 1000 },
        detail: `${n(startUp.ms)} ms of it start-up`,
      },
      {
        key: 'simulateGrowthRatio',
        label: 'simulate, time a message with 500 processes, to that with 200',
        value: microsPerMessage(large) / microsPerMessage(usual),
        unit: '×',
        target: { atMost: 1.5 },
        detail: `${n(microsPerMessage(large))} µs to ${n(microsPerMessage(usual))} µs`,
      },
      {
        key: 'checkMs',
        label: 'check, worst-case Bully, 6 processes',
        value: check.ms,
        unit: ' ms',
        target: { under: 5000 },
      },
    ],
  };
}
