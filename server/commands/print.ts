import type { Scenario } from '../../shared/model/scenario';
import type { Outcome, Result } from '../../shared/sim/result';

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  endless: 'stopped at its budget of moves, with inputs still waiting',
  unfinished: 'inputs still wait',
  stalled: 'a live process names no leader, or none is alive',
  split: 'live processes name different leaders',
  'wrong-leader': 'all name one process, but not the one that should win',
  elected: 'all name the process that should win',
};

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A date such as 2027-01-15, in this computer's time zone. */
export function day(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 10);
}

export function heading({ algorithm, processes }: Scenario): string {
  return `${algorithm}, ${counted(processes.length, 'process', 'processes')}`;
}

/** Indented lines, with each column as wide as its widest cell. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  return rows.map((row) =>
    `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd(),
  );
}

/** Breaks prose into lines: the first begins with `lead`, and the others are indented further. */
export function wrapped(lead: string, text: string): string[] {
  const lines = text.match(/\S.{0,71}(?= |$)|\S+/g) ?? [];
  return lines.map((line, index) => (index === 0 ? lead : '    ') + line);
}

export function resultRows({ outcome, leader, total, messages, moves, ticks }: Result): string[][] {
  const kinds = Object.entries(messages).map(([kind, count]) => `${count} ${kind}`);
  return [
    ['Outcome', `${outcome}: ${OUTCOME_MEANINGS[outcome]}`],
    ...(leader === null ? [] : [['Leader', `P${leader}`]]),
    ['Messages', `${total} (${kinds.join(', ')})`],
    ['Moves', moves === 0 ? '0' : `${moves}, the last at tick ${ticks}`],
  ];
}
