import { execSync } from 'node:child_process';
import { appendFileSync, cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { StudentPhone, Teacher } from '../driver';
import { copyOfProject, PROJECT } from '../support/project-copy';
import { expect, PHONE, test as base } from './testing';
import { auction } from './testing/auction/variants';

/** The two steps of "Add an algorithm" in docs/architecture.md, and nothing else. */
function addAlgorithm(project) {
  const algorithms = join(project, 'shared/algorithms');
  cpSync(join(PROJECT, 'e2e/specs/testing/auction'), join(algorithms, 'auction'), {
    recursive: true,
  });
  appendFileSync(
    join(algorithms, 'registry.ts'),
    `export { default as auction } from './auction';\n`,
  );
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

const bid = (id, steps) => ({ sends: [{ to: 'next', kind: 'bid', id, steps }] });

test(
  'a new algorithm is refereed, hinted, played by bots and replayed',
  { tag: '@release' },
  async ({ page, browser, baseURL }) => {
    const scenario = {
      algorithm: 'auction',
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

    await expect(phone.inputHeading).toContainText('Bid 9 after 1');
    const kinds = screen.getByRole('group', { name: 'Choices' }).getByRole('button');
    await expect(kinds).toHaveText([/Bid/, /Sold/]);
    await screen.getByRole('button', { name: 'Hint' }).click();
    await expect(screen.getByText('A start, or a dearer bid')).toBeVisible();

    await phone.answer(auction, bid(5, 99));
    await expect(phone.refusal).toContainText('Bid is right, but check what you wrote on it');
    await phone.answer(auction, bid(5, 2));
    await expect(phone.inputHeading).toContainText('Bid 2 after 4');
    await phone.answer(auction, bid(2, 5));
    await expect(phone.inputHeading).toHaveText('Your nerve fails');
    await phone.answer(auction, { sends: [] });
    await expect(phone.inputHeading).toContainText(/The next process\s+sent you.*Sold 2/);
    await phone.answer(auction, { sends: [{ to: 'previous', kind: 'sold', id: 2 }], leader: 2 });

    await expect(screen.getByText('P2 elected').first()).toBeVisible();
    await phone.openReplay();
    await expect(screen.getByText('Bid your own id.')).toBeVisible();
    await expect(screen.getByText(/8 messages/).first()).toBeVisible();
    await screen.close();
  },
);
