import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { button, expect, expectAccessible, PROJECTOR, test as withServer } from './testing';
import { illegibleText } from './testing/legibility';
import { withPlainHost } from './testing/plain-host';

const test = withPlainHost(withServer);

const RAFT =
  'explore?algorithm=raft&processes=1,2,3,4,5&events=partition:1.2@15,heal@35&election=1:7';

test.use({ viewport: PROJECTOR });

test('a run is saved as one page, which a clicker steps with no network', async ({
  page,
  newDevice,
}) => {
  await page.goto(RAFT);
  const steps = Number(await page.getByRole('slider').getAttribute('max'));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save for slides').click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  expect((await readFile(path)).length).toBeLessThan(300_000);

  const slides = await newDevice(PROJECTOR, { offline: true });
  const requests = [];
  slides.on('request', (request) => requests.push(request.url()));
  await slides.goto(pathToFileURL(path).href);
  const slide = slides.getByRole('main');
  for (let step = 1; step <= steps; step += 1) {
    await expect(slide).not.toContainText('elected');
    await slides.keyboard.press('PageDown');
    await expect(slide).toContainText(`Step ${step}.`);
  }
  await expect(slide).toContainText(/P\d elected.*Leader/);
  await expectAccessible(slides);
  await button(slides, 'Diagram').click();
  await slides.keyboard.press('PageUp');
  await expect(slide).toContainText(new RegExp(`t=7.*Step ${steps - 1}\\.`));
  expect(await slides.evaluate(illegibleText, 14)).toEqual([]);
  expect(requests).toHaveLength(1);
});

test('embedded in a course page, the explorer shows its controls and leaves in a new tab', async ({
  page,
  server,
  plainHost,
}) => {
  await page.goto(RAFT);
  await button(page, 'Edit the set-up').click();
  const snippet = await page.getByLabel('HTML for a course page').inputValue();
  plainHost.files = { 'index.html': snippet };
  await page.goto(plainHost.page);

  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('figure')).toContainText('elected');
  await expect(button(frame, 'Play')).toBeInViewport({ ratio: 1 });
  await expect(button(frame, 'Host as a room')).toHaveCount(0);
  const [tab] = await Promise.all([
    page.waitForEvent('popup'),
    frame.getByRole('link', { name: 'Ringleader' }).click(),
  ]);
  await expect(tab).toHaveURL(`${server.browserUrl}/`);
  await frame.getByRole('link', { name: 'Puzzles' }).click();
  await expect(frame.getByRole('link', { name: /Split brain/ })).toBeVisible();
});
