import { execSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StudentPhone, Teacher } from '../driver';
import { copyOfProject, PROJECT } from '../support/project-copy';
import { expect, PHONE, test as base } from './testing';
import { lowestRing } from './testing/lowest-ring';

/** The two steps of "Add an algorithm" in docs/architecture.md, and nothing else. */
function addAlgorithm(project) {
  const algorithms = join(project, 'shared/algorithms');
  copyFileSync(join(PROJECT, 'e2e/specs/testing/lowest-ring.ts'), join(algorithms, 'lowest.ts'));
  const registry = join(algorithms, 'index.ts');
  const listed = readFileSync(registry, 'utf8').replace('  ringList,\n', '$&  lowestRing,\n');
  writeFileSync(registry, `import { lowestRing } from './lowest';\n${listed}`);
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  serverOptions: async ({}, use) => {
    const project = copyOfProject();
    symlinkSync(join(PROJECT, 'node_modules'), join(project, 'node_modules'), 'junction');
    addAlgorithm(project);
    execSync('npm run --silent prepare', { cwd: project });
    await use({ cli: join(project, 'dist/server/cli.js') });
    rmSync(project, { recursive: true });
  },
});

const toNext = (kind, id) => [{ to: 'next', kind, id }];

test('a new algorithm is refereed, hinted, played by bots and replayed', async ({
  page,
  browser,
  baseURL,
}) => {
  const scenario = {
    algorithm: 'lowest-ring',
    processes: [9, 5, 2],
    events: [{ at: 0, start: 9 }],
  };
  const teacher = await Teacher.host(page, { scenario });
  await teacher.configure({ idleSeconds: null, botPaceMs: 0 });
  const screen = await browser.newPage({ baseURL, viewport: PHONE });
  const phone = new StudentPhone(screen);
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await teacher.start();
  expect(await phone.process()).toBe(5);

  await expect(phone.inputHeading).toContainText('Bid 9');
  const kinds = screen.getByRole('group', { name: 'Message' }).getByRole('button');
  await expect(kinds).toHaveText([/Bid/, /Sold/]);
  await screen.getByRole('button', { name: 'Hint' }).click();
  await expect(screen.getByText('A start, or a dearer bid')).toBeVisible();

  // What would be right on any other ring.
  await phone.answer(lowestRing, { sends: toNext('bid', 9) });
  await expect(phone.refusal).toBeVisible();
  await phone.answer(lowestRing, { sends: toNext('bid', 5) });
  await expect(phone.inputHeading).toContainText('Bid 2');
  await phone.answer(lowestRing, { sends: toNext('bid', 2) });
  await expect(phone.inputHeading).toContainText('Sold 2');
  await phone.answer(lowestRing, { sends: toNext('sold', 2), leader: 2 });

  await expect(screen.getByText('P2 elected').first()).toBeVisible();
  await phone.openReplay();
  await expect(screen.getByText('Bid your own id.')).toBeVisible();
  await expect(screen.getByText(/8 messages/).first()).toBeVisible();
  await screen.close();
});
