import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { requireProgram } from '../../scripts/programs';
import { SHIPPED } from '../demos/shipped';
import { PROJECT } from '../support/project-copy';
import { expect, testWithoutServer as test } from './testing';

const FAST = ['--headless', '--speed', 'max'];

function demo(args, { env = {}, input = '' } = {}) {
  return spawnSync(process.execPath, ['--import', 'tsx', 'e2e/demos/main.ts', ...args], {
    cwd: PROJECT,
    env: { ...process.env, INIT_CWD: PROJECT, ...env },
    input,
    encoding: 'utf8',
    timeout: test.info().timeout,
  });
}

/** The captions of a demo that ran to its end. */
function captions(args, options) {
  const { status, stdout, stderr } = demo([...args, ...FAST], options);
  expect(status, stderr).toBe(0);
  return stdout;
}

function saved(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

const ENDINGS = {
  story: [['--language', 'es'], /^La mayoría elige mal[^]*^La clase ha inventado/m],
  bully: [['--variant', 'bully-tanenbaum', '--students', '4'], /^P4 elected\.$/m],
  ring: [['--language', 'pt-BR', '--students', '3'], /^P\d+ eleito\.$/m],
  mistake: [['--language', 'es', '--students', '6'], /^División entre P5 y P6\.$/m],
  traitor: [['--students', '4'], /^The table found the step/m],
  lecture: [['--students', '23'], /^P5 elected\.\nAt the end the hall/m],
  raft: [[], /^Split between P3 and P5\.$[^]*^P\d elected\.\nThe old leader/m],
  program: [[], /said OK and crashed[^]*All 8 levels passed/],
};

for (const { name } of SHIPPED) {
  test(`the ${name} demo plays to its end`, { tag: name === 'ring' ? [] : '@release' }, () => {
    const [options, ending] = ENDINGS[name];
    expect(captions([name, ...options])).toMatch(ending);
  });
}

test(
  'a scenario file gives the same game for the same seed, and is recorded',
  { tag: '@release' },
  () => {
    const events = [1, 2].map((start) => ({ at: 0, start }));
    const file = saved('s.json', { algorithm: 'ring-chang-roberts', processes: [1, 2], events });
    const video = test.info().outputPath('demo.webm');
    const ffmpeg = requireProgram('ffmpeg');

    const recorded = captions([file, '--seed', '1', '--record', video]);
    expect(recorded).toContain('P2 elected.');
    expect(captions([file, '--seed', '1', '--step'], { input: '\n'.repeat(30) })).toBe(recorded);
    expect(captions([file, '--seed', '9'])).not.toBe(recorded);

    const entries = ['-v', 'error', '-show_entries', 'stream=width,height:format=duration'];
    const ffprobe = join(dirname(ffmpeg), 'ffprobe');
    const { streams, format } = JSON.parse(
      execFileSync(ffprobe, [...entries, '-of', 'json', video]),
    );
    expect(streams).toEqual([{ width: 1920, height: 1080 }]);
    expect(Number(format.duration)).toBeGreaterThan(0);
  },
);

test(
  'a run file is played step for step, with its refused try and its faults',
  { tag: '@release' },
  () => {
    const to = (kind, ...receivers) => receivers.map((id) => ({ to: id, kind }));
    const file = saved('run.json', {
      format: 1,
      scenario: {
        algorithm: 'bully',
        processes: [1, 2, 3],
        down: [3],
        events: [{ at: 0, start: 2 }],
      },
      mode: 'guided',
      steps: [
        { process: 2, on: 'start', sends: to('ok', 1) },
        { process: 2, on: 'start', sends: to('election', 3) },
        { process: 2, on: 'timeout', sends: to('coordinator', 1), leader: 2 },
        { process: 1, on: { from: 2 }, sends: [], leader: 2 },
        { recover: 3 },
        { process: 3, on: 'recover', sends: to('coordinator', 1, 2), leader: 3 },
        { process: 2, on: { from: 3 }, sends: [], leader: 3 },
        { process: 1, on: { from: 3 }, sends: [], leader: 3 },
        { crash: 3 },
      ],
    });
    expect(captions([file])).toContain('Wrong leader: all name P3.');
  },
);

test('a run file that stops halfway is finished by bots', { tag: '@release' }, () => {
  const file = saved('half.json', {
    format: 1,
    scenario: { algorithm: 'bully', processes: [1, 2], events: [{ at: 0, start: 1 }] },
    mode: 'guided',
    steps: [{ process: 1, on: 'start', sends: [{ to: 2, kind: 'election' }] }],
  });
  expect(captions([file])).toMatch(/^The file stops here.*\nP2 elected\.$/m);
});

test('the manual’s example works as written', () => {
  const manual = readFileSync(join(PROJECT, 'docs/demos.md'), 'utf8');
  const script = /```ts\n(.*?)```/s.exec(manual)[1].replaceAll("'./e2e", `'${PROJECT}e2e`);
  expect(captions([saved('my-demo.mts', script)])).toMatch(/P3 elected\.\n.*P2 elected\./s);
});

test('--list names the demos, and what cannot work gets one line of advice', () => {
  expect(demo(['--list']).stdout.match(/^\w+/gm)).toEqual([
    'story',
    'bully',
    'ring',
    'mistake',
    'traitor',
    'lecture',
    'raft',
    'program',
  ]);
  const refusals = [
    [['bulyl'], {}, /neither a file nor one of the demos/],
    [['--headless', '--record', 'x.webm'], { PATH: '' }, /needs ffmpeg/],
    [[saved('typo.json', '{"algorithm": "buly", "processes": [1]}')], {}, /algorithm/],
  ];
  if (process.platform === 'linux') {
    refusals.push([[], { DISPLAY: '', WAYLAND_DISPLAY: '' }, /Add --headless/]);
  }
  for (const [args, env, advice] of refusals) {
    const { status, stderr } = demo(args, { env });
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(advice)]]);
  }
});
