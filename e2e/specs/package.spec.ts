import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StudentPhone, Teacher } from '../driver';
import { ProgramPage } from '../support/program-page';
import { copyOfProject, PROJECT } from '../support/project-copy';
import { startServer } from '../support/server';
import { expect, testWithoutServer } from './testing';
import { withPlainHost } from './testing/plain-host';

const test = withPlainHost(testWithoutServer);

const manifest = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));
const folders = [];

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
}

function temporary(folder = mkdtempSync(join(tmpdir(), 'ringleader-install-'))) {
  folders.push(folder);
  return folder;
}

test.afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** Each turns a copy of the project into something that `npm install` takes. */
const SOURCES = {
  'a git URL'(project) {
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
    run(project, 'git', 'init');
    run(project, 'git', 'add', '.');
    run(project, 'git', ...author, 'commit', '--no-gpg-sign', '-m', 'Everything');
    return `git+${pathToFileURL(project)}`;
  },
  'a tarball'(project) {
    symlinkSync(join(PROJECT, 'node_modules'), join(project, 'node_modules'), 'junction');
    run(project, 'npm', 'pack');
    return join(project, `ringleader-${manifest.version}.tgz`);
  },
};

for (const [name, sourceOf] of Object.entries(SOURCES)) {
  const tag = name === 'a git URL' ? '@release' : [];
  test(
    `installed from ${name}, the package simulates, writes a site and hosts a game`,
    { tag },
    async ({ browser, page, plainHost }) => {
      const source = sourceOf(temporary(copyOfProject()));
      const home = temporary();
      writeFileSync(join(home, 'package.json'), '{}');
      run(home, 'npm', 'install', '--allow-git=root', '--prefer-offline', '--no-audit', source);
      for (const tool of ['svelte', 'vite', 'tsx', 'typescript', '@playwright/test']) {
        expect(existsSync(join(home, 'node_modules', tool)), tool).toBe(false);
      }

      const cli = join(home, 'node_modules/.bin/ringleader');
      const elsewhere = temporary();
      const scenario = { algorithm: 'ring', processes: [1, 2, 3], events: [{ at: 0, start: 3 }] };
      writeFileSync(join(elsewhere, 'ring.json'), JSON.stringify(scenario));
      expect(run(elsewhere, cli, '--version').trim()).toBe(manifest.version);
      expect(run(elsewhere, cli, '--help')).toContain('simulate');
      const result = JSON.parse(run(elsewhere, cli, 'simulate', '--json', 'ring.json'));
      expect(result).toMatchObject({ leader: 3, total: 6 });

      run(elsewhere, cli, 'starter', 'ring', '--language', 'java');
      expect(readFileSync(join(elsewhere, 'Ring.java'), 'utf8')).toContain('class Ring');

      run(elsewhere, cli, 'site', '--out', 'site.zip');
      plainHost.upload(join(elsewhere, 'site.zip'));
      await page.goto(plainHost.page);
      await expect(page.getByText('Five servers sell concert tickets')).toBeVisible();

      const course = { title: 'Week 7', rounds: [{ lesson: 'ring-one-starter' }] };
      writeFileSync(join(elsewhere, 'week.json'), JSON.stringify(course));
      run(elsewhere, cli, 'site', '--course', 'week.json', '--out', 'week.zip');
      plainHost.upload(join(elsewhere, 'week.zip'));
      await page.goto(plainHost.player);
      await expect(page.frameLocator('iframe').getByText('Rounds done: 0 of 1')).toBeVisible();
      expect(plainHost.cmi.core.lesson_status).toBe('incomplete');
      expect(plainHost.missed).toEqual([]);

      const server = await startServer({ cli });
      try {
        const context = await browser.newContext({ baseURL: server.browserUrl });
        const teacher = await Teacher.host(await context.newPage(), { scenario });
        const phone = new StudentPhone(await context.newPage());
        await phone.join(`join/${teacher.code}`, { name: 'Ana' });
        await teacher.start();
        await teacher.finishWithBots();
        await expect(phone.page.getByText('P3 elected').first()).toBeVisible();
        if (tag === '@release') {
          const program = new ProgramPage(await context.newPage());
          await program.open('ring');
          expect(await program.run()).toContain('sent nothing');
        }
        await context.close();
      } finally {
        await server.stop();
      }
    },
  );
}
