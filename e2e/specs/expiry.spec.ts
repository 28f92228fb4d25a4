import { readFileSync } from 'node:fs';
import { age } from '../../server/testing/data-folder';
import { closeAll, createRoom, joinStudents } from '../support/socket-client';
import { expect, expectAccessible, test } from './testing';

// Its own server, since every room in it is made to age.
test.use({ serverOptions: {} });

test('an overdue room says so, and an expired one still gives its course', async ({
  page,
  server,
}) => {
  const course = { title: 'Week 7', rounds: [{ lesson: 'coordinator-crashed' }] };
  const { code, teacherUrl } = await createRoom(server.url, { course });
  closeAll(...(await joinStudents({ url: server.url, code }, 2)));
  async function startAfter(days) {
    await page.goto('about:blank');
    await server.kill();
    age(server.dataDir, days);
    await server.restart();
    await expect.poll(server.output).toContain('Ringleader is running');
  }

  await startAfter(181);
  expect(server.output()).toMatch(new RegExp(`30 more days, once: 1 room.\n +${code} is kept`));
  await page.goto(`teach/${code}${new URL(teacherUrl).hash}`);
  await expect(page.getByText('got 30 more days')).toBeVisible();
  await page.getByRole('button', { name: 'Got it' }).click();
  await expect(page.getByText('got 30 more days')).toBeHidden();

  await startAfter(181);
  await page.goto('./');
  await page.getByRole('link', { name: `Week 7 Room ${code} has expired` }).click();
  await expect(page.getByText('names, results and replays were erased')).toBeVisible();
  await expectAccessible(page);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the course' }).click();
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8'))).toMatchObject(course);

  await page.getByRole('button', { name: 'Open a new room with it' }).click();
  await page.waitForURL((url) => !url.pathname.includes(code));
  await expect(page.getByRole('heading', { name: 'Week 7' })).toBeVisible();
});
