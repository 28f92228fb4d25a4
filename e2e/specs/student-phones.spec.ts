import { bully } from '../../shared/algorithms/bully/variants';
import { bullyStartedBy, button, expect, expectAccessible, PHONE, sends, test } from './testing';

test.use({ viewport: PHONE });

const APP = /assets\/index-.*\.js$/;
const heading = (page, name) => page.getByRole('heading', { level: 1, name });

test('the join form comes with the first response, and what is typed in it counts', async ({
  page,
  host,
}) => {
  const teacher = await host();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(APP, (route) => released.then(() => route.continue()));
  await page.goto(`join/${teacher.code.toLowerCase()})%`, { waitUntil: 'commit' });
  await expect(page.getByRole('banner')).toContainText(`Room ${teacher.code}`);
  await page.getByLabel('Name').fill('Ana');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Connecting…')).toBeVisible();

  release();
  await expect(heading(page, 'You are in')).toBeVisible();
  await expect.poll(() => teacher.view.students).toMatchObject([{ name: 'Ana' }]);
});

test('a page that can’t start says why', async ({ page }) => {
  await page.route(APP, (route) => route.abort());
  await page.goto('join/KMTR7');
  await expect(page.getByRole('alert')).toContainText('The page did not load');

  await page.unroute(APP);
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto('./');
  await expect(page.locator('body')).toHaveText(/^This browser is too old.*Firefox 121\.\s*$/);
});

test('a console link opens as a mail program left it', async ({ page, host }) => {
  const { code, destination } = await host();
  await page.goto(`teach/${code}%23${destination.credentials.token}).`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Room ${code}`);
  await expect(page.getByRole('button', { name: /^(Start|Next)/ }).first()).toBeVisible();
});

test('Back closes a sheet, and the home page leads back in', async ({ page, host }) => {
  const { code } = await host();
  await page.goto('./');
  await page.getByLabel('Room code').fill(`http://10.0.0.7:3000/join/${code}.`);
  await page.keyboard.press('Enter');
  await page.getByLabel('Name').fill('Ana');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'You are in')).toBeVisible();
  await button(page, 'Menu').click();

  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(heading(page, 'You are in')).toBeVisible();

  // A sheet that its button closed costs no second Back.
  await button(page, 'Menu').click();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await page.goBack();
  await page.getByRole('button', { name: `Continue as Ana · ${code}` }).click();
  await expect(heading(page, 'You are in')).toBeVisible();
});

test('with storage blocked, a student is warned, and a reload keeps the seat', async ({
  page,
  phone,
  host,
}) => {
  await page.addInitScript(() => {
    for (const shelf of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, shelf, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  const teacher = await host();
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await expect(page.getByText('Keep this tab open')).toBeVisible();
  await button(page, 'Menu').click();
  await page.reload();
  await expect(page.getByText('Hello, Ana')).toBeVisible();
});

/** As browsers do it: now and whenever more text appears, each text node becomes a <font>. */
function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, svg, script')) continue;
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  };
  translate();
  const everything = { childList: true, characterData: true, subtree: true };
  new MutationObserver(() => setTimeout(translate)).observe(document.body, everything);
}

test('a page that the browser translates goes on showing the present', async ({
  page,
  phone,
  seatAna,
}) => {
  const { move } = await seatAna(3, { scenario: bullyStartedBy(2) });
  await move(2);
  await expect(page.getByText('You are not electing.')).toBeVisible();
  await page.evaluate(translatePage);

  await phone.answer(bully, { sends: sends('ok', 2) });
  await expect(phone.refusal).toBeVisible();
  await expect(phone.sendButton.locator('font')).toHaveText(['Send']);
  await phone.answer(bully, { sends: [...sends('ok', 2), ...sends('election', 4, 5, 6)] });
  await expect(page.locator('font', { hasText: /^If no OK comes/ })).toBeVisible();
  await expect(page.getByText('You are not electing.')).toHaveCount(0);
});

/** The innermost elements that stick out, if the page scrolls sideways. */
function tooWide() {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return [];
  const out = [...document.querySelectorAll('body, body *')].filter(
    (one) => one.getBoundingClientRect().left + one.scrollWidth > clientWidth,
  );
  return out
    .filter((one) => !out.some((other) => other.parentElement === one))
    .map((one) => one.outerHTML.slice(0, 120));
}

test('an iPhone 7 with text at 200% plays and sees the debrief, which Back closes', async ({
  page,
  phone,
  host,
}) => {
  await page.addInitScript(() => {
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
      delete Array.prototype[name];
    delete Object.groupBy;
    delete Map.groupBy;
    delete Promise.withResolvers;
    delete window.Iterator;
    addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%'));
  });
  const expectToFit = () => expect.poll(() => page.evaluate(tooWide)).toEqual([]);
  const teacher = await host({ scenario: bullyStartedBy(1) }, { botPaceMs: 0 });

  await page.goto('./');
  await expectToFit();
  await page.goto(`join/${teacher.code}`);
  await expectToFit();
  await phone.join(`join/${teacher.code}`, { name: 'Maximiliana' });
  await expectToFit();
  await teacher.start();
  await phone.nextInput(bully);
  await phone.answer(bully, { sends: sends('ok', 2) });
  await expect(phone.refusal).toBeVisible();
  await expectToFit();

  await teacher.must({ type: 'finish' });
  const openReplay = page.getByRole('button', { name: /replay/i });
  await openReplay.waitFor();
  await expectToFit();
  await openReplay.click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expectToFit();
  await page.goBack();
  await expect(page.getByRole('slider')).toBeHidden();
  await expect(openReplay).toBeVisible();
});
