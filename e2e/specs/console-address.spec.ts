import { BULLY_LESSON } from '../support/plans';
import { createRoom } from '../support/socket-client';
import { expect, PROJECTOR, test } from './testing';

test.use({
  serverOptions: {
    args: ['--host', '0.0.0.0'],
    preload: new URL('testing/two-networks.js', import.meta.url).href,
  },
});

test('the teacher picks the address for phones, and the projector follows', async ({
  page,
  newDevice,
  server,
}) => {
  const { teacherUrl, projectorUrl } = await createRoom(server.url, BULLY_LESSON);
  const wall = await newDevice(PROJECTOR);
  await Promise.all([page.goto(teacherUrl), wall.goto(projectorUrl)]);
  await expect(wall.getByText('198.51.100.7')).toBeVisible();

  await page.getByLabel('Address for phones').selectOption('192.0.2.1 · Ethernet 2');
  await expect(page.getByRole('link', { name: '192.0.2.1' })).toBeVisible();
  await expect(wall.getByText('192.0.2.1')).toBeVisible();

  await server.restart();
  await wall.reload();
  await expect(wall.getByText('192.0.2.1')).toBeVisible();
});
