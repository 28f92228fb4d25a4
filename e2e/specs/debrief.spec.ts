import { toRunFile } from '../../shared/referee/run';
import { forgottenOk, playStory } from '../../shared/referee/testing/stories';
import { starting } from '../../shared/sim/testing/scenarios';
import { Debrief } from '../driver/debrief';
import { closeAll, hostRoom } from '../support/socket-client';
import { expect, expectAccessible, test } from './testing';

const STORY = toRunFile(forgottenOk());

function choose(page, content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const file = { name: 'ours.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.getByLabel('Run file').setInputFiles(file);
}

async function drop(page, content) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'ours.json'));
    return dragged;
  }, JSON.stringify(content));
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('a dropped run file opens at its mistake, plays, and saves again', async ({ page }) => {
  const debrief = new Debrief(page);
  await page.goto('run');
  await drop(page, STORY);
  expect(await debrief.read()).toMatch(
    /^Step 5, the only mistake\..* did not answer P3 with OK ?\./,
  );
  expect(await debrief.blamed()).toEqual(['P4']);
  await expect(debrief.captions).toHaveText([
    /^The table .* 13 messages$/,
    /^Correct .* 12 messages$/,
  ]);
  await expect(debrief.counts).toContainText('best 4 (N−1), worst 19 (N²−N−1)');
  const [table, correct] = await Promise.all(
    (await debrief.captions.all()).map((c) => c.boundingBox()),
  );
  expect(correct.y).toBe(table.y);
  await expectAccessible(page);

  expect(JSON.parse(await debrief.save('Download the run file'))).toEqual(STORY);
  const svg = await debrief.save('Save the diagram as SVG');
  expect(svg).toContain('never sent');
  expect(svg).not.toMatch(/var\(|class=|href|NaN/);
  const width = await page.evaluate(async (markup) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
    await image.decode();
    return image.naturalWidth;
  }, svg);
  expect(width).toBeGreaterThan(900);

  await debrief.show('Network');
  const network = page.getByRole('img', { name: 'The network' }).first();
  await expect(network).toContainText('OK from P4 to P3, never sent');
  await debrief.step(3);
  expect(await debrief.read()).toMatch(/^Step 8, an after-effect, not a mistake\./);
  await debrief.step(-1);
  expect(await debrief.position()).toBe(7);
  await debrief.playToEnd();
  await expect(debrief.button('Play')).toBeVisible();
  await expect(network).toContainText(/P3, [^.]*names P4 as leader/);

  await debrief.mistakes.click();
  await debrief.playOn();
  await expect(page).toHaveURL(/explore\/practise/);
  await expect(page.getByRole('heading', { name: 'You are P4' })).toBeVisible();
});

test('a bad file is refused by its cause, and the open run stays', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const debrief = new Debrief(page);
  await page.goto('run');
  const events = [...starting(9), { at: 1, crash: 9 }];
  await choose(
    page,
    toRunFile(playStory({ algorithm: 'ring', processes: [9, 1, 2], delay: 1, events })),
  );
  await expect(
    page.getByText(/Nobody erred.* P9 crashed while its id was going round/),
  ).toBeVisible();
  await debrief.seek(1000);

  for (const [content, cause] of [
    ['', /empty/],
    ['{"format": 1,\n}', /line 2/],
    [STORY.scenario, /scenario/],
    [{ ...STORY, mode: 'guidded' }, /mode.*guided/],
    [{ ...STORY, steps: STORY.steps.slice(1) }, /Step 1 is impossible: process 3 is offered no/],
  ]) {
    await choose(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await debrief.read()).toMatch(/^Step 1000\./);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
  await page.getByLabel('Language').selectOption('es');
  await expect(page.getByRole('alert')).toContainText('El paso 1 es imposible');
});

test('a run’s link works for anyone, after a restart too', async ({ page, server }) => {
  const teacher = await hostRoom(server.url, { scenario: STORY.scenario }, { botPaceMs: 0 });
  await teacher.start();
  const [{ run }] = (await teacher.roundOver()).tables;
  closeAll(teacher);
  await server.restart();

  const debrief = new Debrief(page);
  await page.goto(`run/${teacher.code}/${run}`);
  await expect(debrief.captions).toHaveText(['Correct run · P4 elected · 12 messages']);
  expect(await debrief.link()).toBe(page.url());
  await debrief.button('Copy the link').click();
  await expect(debrief.button('Copied')).toBeVisible();

  await page.goto(`run/${teacher.code}/nothing`);
  await expect(page.getByRole('alert')).toContainText(/run/);
});

test('messages travel across the network, unless motion is reduced', async ({ page }) => {
  const debrief = new Debrief(page);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('run');
  await choose(page, STORY);
  await debrief.show('Network');
  const animated = () =>
    page
      .locator('figure *')
      .evaluateAll(
        (all) => all.filter((one) => getComputedStyle(one).animationName !== 'none').length,
      );
  await expect.poll(animated).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(animated).toBe(0);
});
