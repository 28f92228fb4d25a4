// The long forms of e2e/commands/programs.test.ts.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { requireProgram } from '../../scripts/programs';
import { ringleaderIn } from '../support/command';
import { CLI } from '../support/server';
import { VARIANTS } from '../support/student-programs';
import { until } from '../support/until';
import { expect, testWithoutServer as test } from './testing';

const path = (name = '') => test.info().outputPath(name);
const ringleader = (...args) => ringleaderIn(path(), ...args);

/** What a student adds to each starter: a handler's body, by the line that opens it. */
const COMPLETIONS = {
  'ring.py': {
    'def __init__(self):': 'self.standing = False',
    'def on_start(self):':
      'if not self.standing: self.send("next", "election", self.id)\n        self.standing = True',
    'def on_message(self, sender, message):': `if message.kind == "election" and message.id < self.id: return self.on_start()
        self.standing = message.kind == "election"
        if message.kind == "elected": self.name_leader(message.id)
        if message.id != self.id: self.send("next", message.kind, message.id)
        elif self.standing: self.send("next", "elected", self.id)`,
  },
  'bully.py': {
    'def __init__(self):': 'self.phase = None',
    'def on_start(self):': `if self.phase: return
        self.phase = "asking"
        for p in self.processes:
            if p > self.id: self.send(p, "election")
        self.set_timer("my timer", 2)`,
    'def on_message(self, sender, message):': `if message.kind == "election": self.send(sender, "ok"); self.on_start()
        elif message.kind == "coordinator": self.name_leader(sender); self.phase = None; self.cancel_timer("my timer")
        elif self.phase == "asking": self.phase = "waiting"; self.set_timer("my timer", 9)`,
    'def on_timeout(self, name):': `assert name == "my timer"
        asking, self.phase = self.phase == "asking", None
        if not asking: return self.on_start()
        self.name_leader(self.id)
        for p in self.processes:
            if p < self.id: self.send(p, "coordinator")`,
  },
  'Ring.java': {
    'public class Ring {': 'boolean standing;',
    'void onStart() {':
      'System.out.println("starting"); if (!standing) sendNext("election", id); standing = true;',
    'void onMessage(String kind, int messageId) {': `if (kind.equals("election") && messageId < id) { onStart(); return; }
        standing = kind.equals("election");
        if (!standing) nameLeader(messageId);
        if (messageId != id) sendNext(kind, messageId); else if (standing) sendNext("elected", id);`,
  },
  'Bully.java': {
    'public class Bully {': 'int phase;',
    'void onStart() {':
      'if (phase > 0) return; phase = 1; for (int p : processes) if (p > id) send(p, "election"); setTimer("t", 2);',
    'void onMessage(int sender, String kind) {': `if (kind.equals("election")) { send(sender, "ok"); onStart(); }
        else if (kind.equals("coordinator")) { nameLeader(sender); phase = 0; cancelTimer("t"); }
        else if (phase == 1) { phase = 2; setTimer("t", 9); }`,
    'void onTimeout(String name) {': `boolean asking = phase == 1; phase = 0;
        if (!asking) { onStart(); return; }
        nameLeader(id); for (int p : processes) if (p < id) send(p, "coordinator");`,
  },
};

test.describe('ringleader test', { tag: '@release' }, () => {
  for (const [file, bodies] of Object.entries(COMPLETIONS)) {
    test(`the starter ${file} fails, and passes once it is completed`, async () => {
      const [name, ending] = file.split('.');
      const java = ending === 'java';
      const javac = java && requireProgram('javac', { debianPackage: 'default-jdk-headless' });
      const judge = () => {
        if (java) execFileSync(javac, [path(file)]);
        return ringleader('test', name, ...(java ? ['--', 'java', name] : [file]));
      };
      await ringleader('starter', name, '--language', java ? 'java' : 'python');
      expect(await judge()).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('sent nothing'),
      });

      const complete = (source, [opening, body]) =>
        source.replace(opening, `${opening}\n        ${body}`);
      writeFileSync(
        path(file),
        Object.entries(bodies).reduce(complete, readFileSync(path(file), 'utf8')),
      );
      expect(await judge()).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/(\d) of \1 levels/),
      });
    });
  }

  test('the variants get their results with other seeds too', async () => {
    for (const { name, task, source, fails } of VARIANTS) {
      writeFileSync(path('program.py'), source);
      for (const seed of ['1', '2', '3']) {
        const { levels } = JSON.parse(
          (await ringleader('test', task, 'program.py', '--json', '--seed', seed)).stdout,
        );
        const failed = levels.filter(({ passed }) => !passed).map((level) => level.name);
        expect(failed, `${name}, seed ${seed}`).toEqual(fails?.slice(0, 1) ?? []);
      }
    }
  });

  /** Each copy starts a helper, and notes its own process id and the helper's. */
  const WITH_HELPER = 'sleep 600 & echo $$ $! >> pids; ';

  async function expectNoneLeft() {
    const pids = readFileSync(path('pids'), 'utf8').trim().split(/\s+/);
    // A container may have nobody to collect an orphan, which then stays listed as a zombie.
    const lives = (pid) =>
      existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    await until('every process has ended', () => !pids.some(lives));
  }

  for (const [what, script, cause] of [
    [
      'never flushes',
      'python3 -E -c "import sys\nfor line in sys.stdin: print(\'done\')"',
      /held back its “done”.*flush/,
    ],
    [
      'hangs',
      'read line; echo done; read line; sleep 600',
      /On noticing .* did not write “done” in time/,
    ],
    ['exits', 'read line; echo done', /exited/],
    ['floods one line', 'yes | tr -d "\\n"', /flooded/],
    ['floods standard error', 'read line; echo done; yes >&2', /did not write “done” in time/],
  ]) {
    test(`a program that ${what} is told so, and leaves no process`, async () => {
      const { status, stdout } = await ringleader(
        'test',
        'bully',
        '--',
        'sh',
        '-c',
        WITH_HELPER + script,
      );
      expect([status, stdout]).toEqual([1, expect.stringMatching(cause)]);
      await expectNoneLeft();
    });
  }

  test('Ctrl+C leaves no process', async () => {
    const command = spawn(
      process.execPath,
      [CLI, 'test', 'bully', '--', 'sh', '-c', `${WITH_HELPER}wait`],
      { cwd: path() },
    );
    await until(
      'the program has started',
      () => existsSync(path('pids')) && readFileSync(path('pids'), 'utf8'),
    );
    command.kill('SIGINT');
    expect(await once(command, 'exit')).toEqual([130, null]);
    await expectNoneLeft();
  });
});
