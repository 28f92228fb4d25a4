import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { LIMITS } from '../../shared/model/limits';

const folder = mkdtempSync(join(tmpdir(), 'ringleader-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

function ringleader(...args) {
  return new Promise((resolve) => {
    const command = ['dist/server/cli.js', ...args];
    execFile(process.execPath, command, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const linesOf = (text) => text.trimEnd().split('\n');
const jsonLines = ({ stdout }) => linesOf(stdout).map((line) => JSON.parse(line));
const example = (name) => `docs/examples/${name}.json`;
const read = (name) => JSON.parse(readFileSync(example(name), 'utf8'));

function saved(name, content) {
  const path = join(folder, name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

describe('simulate', () => {
  test('prints a line for each file, and exits 0 whatever the outcome', async () => {
    const scenario = read('second-try.run').scenario;
    const windows = `\uFEFF${JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n')}`;
    const files = [
      saved('eleição 1.json', windows),
      saved('short.json', { ...scenario, budget: 2 }),
    ];
    const output = await ringleader('simulate', '--json', ...files);
    expect(output).toMatchObject({ code: 0, stderr: '' });
    expect(jsonLines(output)).toEqual([
      {
        outcome: 'elected',
        leader: 2,
        total: 5,
        messages: { election: 3, ok: 1, coordinator: 1 },
        sentBy: { 1: 2, 2: 3, 3: 0 },
        receivedBy: { 1: 2, 2: 1, 3: 0 },
        ticks: 2,
        moves: 5,
      },
      expect.objectContaining({ outcome: 'endless', leader: null, moves: 2 }),
    ]);
  });

  test('plays the same order for the same seed, and another for another', async () => {
    const file = saved('alive.json', { ...read('bully'), down: [] });
    const [one, again] = jsonLines(await ringleader('simulate', '--json', '--seed=1', file, file));
    const [other] = jsonLines(await ringleader('simulate', '--json', '--seed=2', file));
    expect(again).toEqual(one);
    expect(other).not.toEqual(one);
  });

  test('names each bad file with the place and the cause, and still runs the others', async () => {
    const bully = read('bully');
    const bad = [
      [saved('typo.json', { ...bully, dealy: 1 }), 'dealy: unknown field; did you mean "delay"?'],
      [saved('twice.json', { ...bully, processes: [1, 5, 1] }), 'processes[2]: duplicate id 1'],
      [saved('paxos.json', { ...bully, algorithm: 'paxos' }), 'algorithm: unknown value "paxos"'],
      [saved('cut.json', '{\n"down": ['), 'not valid JSON: it ends too soon at line 2'],
      [saved('big.json', ' '.repeat(LIMITS.fileBytes + 1)), 'larger than 20 MB'],
      [join(folder, 'absent.json'), 'cannot be read: no such file or directory'],
      [folder, 'cannot be read: it is a folder'],
      [example('missing-ok.run'), 'this is a run file'],
    ];
    const paths = bad.map(([path]) => path);
    const output = await ringleader('simulate', '--json', ...paths, example('ring'));
    expect(output.code).toBe(2);
    expect(linesOf(output.stderr)).toEqual(
      bad.map(([path, cause]) => expect.stringContaining(`${path}: ${cause}`)),
    );
    expect(jsonLines(output)).toMatchObject([{ outcome: 'elected', leader: 62 }]);
  });
});

describe('judge', () => {
  const processes = Array.from({ length: LIMITS.processes }, (_, index) => index + 1);
  const triesAtStart = (count, sendsOf) => ({
    ...read('second-try.run'),
    scenario: { algorithm: 'bully', processes, events: [{ at: 0, start: 1 }], budget: 1 },
    steps: Array.from({ length: count }, (_, index) => ({
      process: 1,
      on: 'start',
      sends: sendsOf(index),
    })),
  });

  test('takes as many refused tries as a file may hold', async () => {
    const file = saved(
      'tries.json',
      triesAtStart(LIMITS.stepsInRunFile, () => []),
    );
    const command = ['dist/server/cli.js', 'judge', file];
    const { stdout } = await promisify(execFile)(process.execPath, command, { maxBuffer: 1e8 });
    expect(stdout).toContain('0 right, 200000 wrong');
    expect(stdout).toContain('Step 200000, refused: the same try as step 1.');
  });

  test('names the limit that a great many different tries pass', async () => {
    const sendsOf = (index) =>
      [index % 499, Math.floor(index / 499)].map((to) => ({ to: to + 2, kind: 'ok' }));
    const output = await ringleader('judge', saved('different.json', triesAtStart(7_000, sendsOf)));
    expect(output.code).toBe(2);
    expect(output.stderr).toContain('the refused tries call for more than 3000000 messages');
  });

  test('gives a verdict on every try, and a correct run that is itself faultless', async () => {
    const names = ['second-try.run', 'missing-ok.run'];
    const output = await ringleader('judge', '--json', ...names.map(example));
    const [guided, split] = jsonLines(output);
    expect(output.code).toBe(0);
    expect(guided).toMatchObject({ outcome: 'elected', total: 5, moves: 5 });
    expect(guided.verdicts).toEqual(['right', 'wrong', 'right', 'right', 'right', 'right']);
    expect(guided.correctRun).toEqual(read(names[0]).steps.toSpliced(1, 1));
    expect(split).toMatchObject({ outcome: 'split', leader: null });
    expect(split.verdicts).toEqual(['right', 'wrong', ...Array(5).fill('right')]);

    const corrected = saved('corrected.json', { ...read(names[1]), steps: split.correctRun });
    expect(jsonLines(await ringleader('judge', '--json', corrected))).toMatchObject([
      { outcome: 'elected', leader: 3, verdicts: split.correctRun.map(() => 'right') },
    ]);
  });

  test('names the impossible step, and gives a teacher’s steps no verdict', async () => {
    const file = read('second-try.run');
    const crashed = [file.steps[0], { crash: 2 }];
    const impossible = saved('impossible.json', { ...file, steps: [...crashed, file.steps[2]] });
    const possible = saved('possible.json', { ...file, steps: crashed });
    const output = await ringleader('judge', '--json', impossible, example('bully'), possible);
    expect(output.code).toBe(2);
    expect(linesOf(output.stderr)).toEqual([
      `${impossible}: step 3: process 2 is offered no message from 1: it is down`,
      expect.stringContaining('bully.json: this is a scenario, and a run file'),
    ]);
    expect(jsonLines(output)).toMatchObject([{ outcome: 'unfinished', verdicts: ['right'] }]);
  });

  test('tells a person both endings, and marks the one mistake with its rule', async () => {
    const { stdout } = await ringleader('judge', example('missing-ok.run'));
    expect(stdout).toMatch(/Verdicts +6 right, 1 wrong, 0 unscored/);
    expect(stdout).toMatch(/This run +Split between P2 and P3.*\n +Correct run +P3 elected/);
    expect(stdout.match(/^! .*(\n {4}.*)*/gm)).toEqual([expect.stringMatching(/P3.*OK.*Rule: /s)]);
    expect(linesOf(stdout).filter((line) => line.length > 80)).toEqual([]);
  });
});

test('check lists the outcomes of every example scenario', async () => {
  const names = readdirSync('docs/examples').filter((name) => !/\.(run|course)\.json$/.test(name));
  const output = await ringleader(
    'check',
    '--json',
    ...names.map((name) => `docs/examples/${name}`),
  );
  expect(output.code).toBe(0);
  expect(jsonLines(output)).toMatchObject(
    names.map((name) => ({
      outcomes: name === 'recovery-race.json' ? ['elected', 'split'] : ['elected'],
      complete: true,
    })),
  );
});

test('the commands print what the manual shows', async () => {
  const manual = readFileSync('docs/scenarios.md', 'utf8');
  const shown = [...manual.matchAll(/^\$ ringleader (.*)\n([^`]*)```/gm)];
  expect(shown.length).toBeGreaterThan(1);
  for (const [, command, stdout] of shown) {
    expect(await ringleader(...command.split(' '))).toEqual({ code: 0, stdout, stderr: '' });
  }
});

test('--version and --help exit 0', async () => {
  expect(await ringleader('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  const { code, stdout } = await ringleader('--help');
  expect(code).toBe(0);
  for (const name of ['serve', 'simulate', 'judge', 'check'])
    expect(stdout).toContain(`  ${name} `);
});

test.each([
  [['simulate'], "missing required argument 'file'"],
  [['simulate', '--seed', '1.5', 'a.json'], 'It must be a whole number'],
  [['jugde', 'a.json'], 'Did you mean judge?'],
])('%j is a usage error, and exits 2', async (args, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await ringleader(...args)).toEqual({ code: 2, stdout: '', stderr });
});

describe('worksheet', () => {
  const course = example('week-7.course');

  test('writes the pages, and prints a line for each version', async () => {
    const out = join(folder, 'week 7.html');
    const run = await ringleader(
      'worksheet',
      course,
      '--versions',
      '2',
      '--seed',
      '5',
      '--out',
      out,
      '--language',
      'pt',
      '--json',
    );
    expect(run.code).toBe(0);
    expect(jsonLines(run).map(({ version }) => version)).toEqual([1, 2]);
    expect(Object.keys(jsonLines(run)[0].rounds[0].answers)).toEqual([
      'winner',
      'messages',
      'ticks',
    ]);
    expect(readFileSync(out, 'utf8')).not.toMatch(/Gabarito|semente/);
    const key = readFileSync(join(folder, 'week 7-key.html'), 'utf8');
    expect(key).toContain('Gabarito da versão 2 (semente 5)');
  });

  test('draws a seed, which makes the same sheets again, and names the key that it replaces', async () => {
    const out = join(folder, 'exam.html');
    async function print(...more) {
      const { stdout, stderr } = await ringleader('worksheet', course, '--out', out, ...more);
      return { seed: /seed (\d+)/.exec(stdout)[1], stderr, sheets: readFileSync(out, 'utf8') };
    }
    const [first, second] = [await print(), await print()];
    expect(second.sheets).not.toBe(first.sheets);
    expect(second.stderr).toContain(`--seed ${first.seed} makes again`);
    expect((await print('--seed', first.seed)).sheets).toBe(first.sheets);
  });

  test('refuses by name, and replaces nothing but a worksheet', async () => {
    const own = saved('own.json', read('week-7.course'));
    const notes = saved('notes-key.html', 'My notes');
    const puzzles = saved('puzzles.json', { title: 'Play', rounds: [{ puzzle: 'two-crowns' }] });
    const runs = await Promise.all([
      ringleader('worksheet', example('bully'), '--json'),
      ringleader('worksheet', own, '--out', own),
      ringleader('worksheet', course, '--out', folder),
      ringleader('worksheet', course, '--out', join(folder, 'notes.html')),
      ringleader('worksheet', puzzles, '--out', join(folder, 'empty.html')),
    ]);
    expect(runs.map(({ code, stderr }) => [code, linesOf(stderr)[0]])).toEqual([
      [2, expect.stringContaining('bully.json: this is not a course')],
      [2, `${own}: cannot be written: it exists, and is not a worksheet`],
      [2, `${folder}: cannot be written: it is a folder`],
      [2, `${notes}: cannot be written: it exists, and is not a worksheet`],
      [2, expect.stringContaining('nothing to print')],
    ]);
    expect(readFileSync(notes, 'utf8')).toBe('My notes');
  });
});
