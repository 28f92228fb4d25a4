import { Command } from 'commander';
import { expect, it, vi } from 'vitest';
import { register } from './lab';

function lab(...words) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  register(program);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    program.parse(['lab', ...words], { from: 'user' });
    return write.mock.calls.join('');
  } finally {
    write.mockRestore();
  }
}

it('prints a line of JSON for each experiment, lower with the refinement on', () => {
  const lines = lab('--json').trim().split('\n').map(JSON.parse);
  expect(lines.map(({ name }) => name)).toEqual([
    'heartbeats',
    'adaptive-timeouts',
    'backoff',
    'duplicate-filter',
    'acknowledgements',
    'clock-sync',
    'clusters',
  ]);
  for (const line of lines) {
    expect(Object.keys(line)).toEqual(['name', 'metric', 'off', 'on']);
    expect(line.on).toBeLessThan(line.off);
  }
});

it('repeats itself for one seed, and not for another', () => {
  const withSeed = (seed) => lab('backoff', '--json', '--seed', seed);
  expect(withSeed('7')).toBe(withSeed('7'));
  expect(withSeed('7')).not.toBe(withSeed('8'));
});

it('prints the figures, the cost and the sweep for a person', () => {
  const printed = lab('backoff');
  expect(printed).toMatch(/Messages +89 +48\.2 +Gain\n +Ticks without a leader +3 +9 +Cost/);
  expect(printed).toMatch(/First window \(ticks\) +1 +10 +20/);
  expect(printed).toContain('No clear gain where “First window (ticks)” is 1.');
});

it('takes a name as people type it, and lists the names for a wrong one', () => {
  expect(JSON.parse(lab(' Clock Sync', '--json')).name).toBe('clock-sync');
  expect(() => lab('heartbeat')).toThrow('The experiments are: heartbeats, adaptive-timeouts');
  expect(() => lab('--seed', '1.5')).toThrow('whole number');
});
