import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { requireProgram } from '../../scripts/programs';
import { parseFailure } from '../../shared/programs/failure';
import { ringleaderIn } from '../support/command';
import { BULLY, RING } from '../support/student-programs';

const folder = mkdtempSync(join(tmpdir(), 'ringleader-programs-'));
beforeAll(() => void requireProgram('python3'));
afterAll(() => rmSync(folder, { recursive: true }));

const ringleader = (...args) => ringleaderIn(folder, ...args);
const read = (name) => readFileSync(join(folder, name), 'utf8');

function saved(name, source) {
  writeFileSync(join(folder, name), source);
  return name;
}

describe.concurrent('ringleader test', () => {
  test('passes a right program, as Windows saves it', async () => {
    const file = saved('mi solución.py', `\ufeff${RING.replaceAll('\n', '\r\n')}`);
    expect(await ringleader('test', 'Ring', file)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('5 of 5'),
    });
  });

  test('shows the first failure with its line and prints, and saves it', async () => {
    const source = BULLY.replace('self.follow(sender)', 'print("from", sender); 1 / 0');
    const { status, stdout } = await ringleader(
      'test',
      'bully',
      saved('throws.py', source),
      '--out',
      'run.json',
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/pass +alone\n +FAIL +one-crash, with 3 processes\n +- +gaps/);
    expect(stdout).toMatch(
      /\| from (\d+)\n\nLine 42\. On getting Coordinator from P\1, P\d+ raised ZeroDivisionError/,
    );
    expect(parseFailure(JSON.parse(read('run.json')))).toMatchObject({
      level: 'one-crash',
      sourceLine: 42,
    });
  });

  test('gives each process a copy of its own, tries every level for --json, and never saves over a program', async () => {
    const source = `from ringleader import Process
alive = Process.alive = getattr(Process, "alive", [])
class Peeking(Process):
    def __init__(self): alive.append(self.id)
    def on_start(self):
        assert alive == [self.id]
        self.name_leader(self.id)
`;
    const file = saved('peeks.py', source);
    const { stdout, stderr } = await ringleader('test', 'bully', file, '--json', '--out', file);
    const { levels, ...rest } = JSON.parse(stdout);
    expect([rest, levels.length]).toEqual([{ task: 'bully', passed: 1 }, 8]);
    expect(levels.slice(0, 2)).toEqual([
      { name: 'alone', passed: true },
      {
        name: 'one-crash',
        passed: false,
        processes: 3,
        why: expect.stringMatching(/made itself leader/),
      },
    ]);
    expect([stderr, read(file)]).toEqual([
      expect.stringContaining('peeks.py was not written'),
      source,
    ]);
  });

  test.each([
    ['prints', 'echo Hello; cat', /“Hello” to standard output/],
    ['exits', 'echo Oops >&2', /\| Oops\n\n.* exited/],
    ['floods', 'yes leader none', /flooded its output/],
  ])('names the cause for a command that %s', async (_what, script, cause) => {
    const { status, stdout } = await ringleader('test', 'bully', '--', 'sh', '-c', script);
    expect([status, stdout]).toEqual([1, expect.stringMatching(cause)]);
  });

  test('exits 2 for what can’t be started', async () => {
    const [file, command] = await Promise.all([
      ringleader('test', 'bully', 'none.py'),
      ringleader('test', 'bully', '--', './none'),
    ]);
    expect(file).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^none.py can't be read: no such file/),
    });
    expect(command).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.\/none can't be started/),
    });
  });
});

test('the starter runs, and is never written over a student’s work', async () => {
  expect((await ringleader('starter', 'ring')).stderr).toContain('ringleader test ring ring.py');
  expect((await ringleader('test', 'ring', 'ring.py')).stdout).toMatch(
    /On noticing that a leader was needed, P\d+ sent nothing/,
  );
  saved('ring.py', RING);
  expect([(await ringleader('starter', 'ring')).status, read('ring.py')]).toEqual([2, RING]);
});
