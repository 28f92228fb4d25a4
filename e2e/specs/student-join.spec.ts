import { bully } from '../../shared/algorithms/bully/variants';
import { StudentPhone } from '../driver/student';
import { bullyStartedBy, button, expect, expectAccessible, PHONE, sends, test } from './testing';

test.use({ viewport: PHONE });

const names = (teacher) => teacher.view.students.map(({ name }) => name);

test('any name gets in and stays text, and each tab is its own student', async ({
  context,
  host,
}) => {
  const teacher = await host();
  const markup = '<b onclick="x()">Bo</b>';
  let tab;
  for (const name of ['Li', 'João', '李', 'Ana', ' Ana ', markup]) {
    tab = await context.newPage();
    await new StudentPhone(tab).join(`join/${teacher.code}`, { name });
  }
  await expect.poll(() => names(teacher)).toEqual(['Li', 'João', '李', 'Ana', 'Ana (2)', markup]);
  await expect(tab.getByRole('banner')).toContainText(markup);

  const [first] = context.pages();
  await first.reload();
  await expect(first.getByRole('banner')).toContainText('Li · Room');
});

test('a wrong code and a blank name are explained, and can be corrected', async ({
  page,
  host,
}) => {
  const teacher = await host();
  await page.goto('join/AAAAA');
  await expect(page.getByText('No room has this code')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Room code').fill(` ${[...teacher.code.toLowerCase()].join(' ')}`);
  await button(page, 'Find the room').click();

  await page.getByLabel('Name').fill('  ');
  await button(page, 'Join').click();
  await expect(page.getByRole('alert')).toContainText('Type a name');
  await page.getByLabel('Name').fill('Ana');
  await button(page, 'Join').dblclick();
  await expect(page.getByRole('heading', { name: 'You are in' })).toBeVisible();
  await expect.poll(() => names(teacher)).toEqual(['Ana']);
});

test('a number that the roster lacks is told at once, and is corrected or insisted on', async ({
  page,
  host,
}) => {
  const teacher = await host(undefined, { askStudentNumber: true });
  const roster = { separator: ',', headings: ['ID number', 'Name'], rows: [['007', 'Ana']] };
  await teacher.must({ type: 'roster', roster, column: 0 });
  await page.goto(`join/${teacher.code}`);
  await page.getByLabel('Name').fill('Ana');
  await page.getByLabel('Student number').fill('070');
  await button(page, 'Join').click();
  const insist = button(page, 'My number is right: go on');
  await expect(insist).toBeVisible();
  await expectAccessible(page);
  await insist.click();
  await expect.poll(() => teacher.view.students).toMatchObject([{ studentNumber: '070' }]);

  await button(page, 'Menu').click();
  await button(page, 'Correct my name').click();
  await page.getByLabel('Student number').fill('007');
  await button(page, 'Save').click();
  await expect.poll(() => teacher.view.students).toMatchObject([{ studentNumber: '007' }]);
});

test('a phone is asked before another takes its name and number', async ({
  page,
  phone,
  host,
  newDevice,
}) => {
  const teacher = await host(undefined, { askStudentNumber: true });
  await phone.join(`join/${teacher.code}`, { name: 'Ana', studentNumber: '007' });
  const claim = async () => {
    const device = await newDevice();
    await device.goto(`join/${teacher.code}`);
    await device.getByLabel('Name').fill('Ana');
    await device.getByLabel('Student number').fill('007');
    await button(device, 'Join').click();
    await expect(device.getByText('You are here already')).toBeVisible();
    return device;
  };
  const stranger = await claim();
  await button(page, 'No, keep it out').click();
  await button(stranger, 'Join').click();
  await expect(button(stranger, 'Join')).toHaveAttribute('aria-busy', 'false');
  await expect(stranger.getByRole('alert')).toHaveText([/belong to someone who is here/]);
  await expect(page.getByRole('dialog')).toBeHidden();

  const spare = await claim();
  await button(page, 'Yes, it is me').click();
  await expect(spare.getByText('Hello, Ana')).toBeVisible();
  await expect.poll(() => names(teacher)).toEqual(['Ana']);
});

test('leaving asks first, and a shared computer forgets a student', async ({
  context,
  page,
  phone,
  host,
}) => {
  const teacher = await host();
  const link = `join/${teacher.code}`;
  await phone.join(link, { name: 'Ana' });
  await expect.poll(() => names(teacher)).toEqual(['Ana']);
  await button(page, 'Menu').click();
  await button(page, 'Leave the room').click();
  await expect(page.getByRole('dialog')).toContainText('This device forgets');
  expect(names(teacher)).toEqual(['Ana']);
  await button(page, 'Leave the room').click();
  await expect(page.getByLabel('Name')).toBeVisible();
  await expect.poll(() => names(teacher)).toEqual([]);

  await phone.join(link, { name: 'Bo' });
  const tab = await context.newPage();
  await tab.goto(link);
  await expect(tab.getByRole('button', { name: /^Continue as/ })).toHaveText(['Continue as Bo']);
  await button(tab, 'Forget Bo').click();
  await button(tab.getByRole('dialog'), 'Forget').click();
  await expect(tab.getByLabel('Name')).toBeVisible();
  expect(await tab.evaluate(() => localStorage['ringleader.students'])).toBe('[]');
});

test('a new tab continues as Ana while the old one is still connected', async ({
  context,
  page,
  phone,
  seatAna,
}) => {
  const { teacher, move } = await seatAna(3, { scenario: bullyStartedBy(2) });
  await move(2);

  const tab = await context.newPage();
  await tab.goto(`join/${teacher.code}`);
  await expect(button(tab, 'Join as someone else')).toBeVisible();
  await expectAccessible(tab);
  await button(tab, 'Continue as Ana').click();
  await expect(tab.getByRole('heading', { name: 'You are P3' })).toBeVisible();
  await expect(new StudentPhone(tab).inputHeading).toHaveText(/P2\s+sent you.*Election/s);

  await expect(page.getByText('open in another tab')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play here instead').click();
  expect(await phone.process()).toBe(3);
  await expect(tab.getByText('open in another tab')).toBeVisible();
});

test('a student is told of removal, a lock and a deleted room', async ({
  page,
  phone,
  host,
  server,
}) => {
  const teacher = await host();
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  const { id } = await teacher.sees('Ana has joined', (view) => view.students[0]);
  await teacher.must({ type: 'remove', student: id });
  await expect(page.getByText('The teacher removed you')).toBeVisible();

  await teacher.configure({ locked: true });
  await expect(page.getByText('has locked this room')).toBeVisible();

  const authorization = `Bearer ${teacher.destination.credentials.token}`;
  await fetch(`${server.url}/api/rooms/${teacher.code}`, {
    method: 'DELETE',
    headers: { authorization },
  });
  await expect(page.getByText('This room has been deleted')).toBeVisible();
});

test('a page from another build is told to reload', async ({ page, host }) => {
  const teacher = await host();
  await page.addInitScript(() =>
    document.addEventListener('readystatechange', () => {
      if (sessionStorage.aged) return;
      sessionStorage.aged = 'yes';
      document.querySelector('meta[name=build]').content = 'older';
    }),
  );
  await page.goto(`join/${teacher.code}`);
  await button(page, 'Reload').click();
  await expect(page.getByLabel('Name')).toBeVisible();
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('the game is in Spanish until the student picks another language', async ({
    page,
    phone,
    seatAna,
  }) => {
    const { move } = await seatAna(3, { scenario: bullyStartedBy(2) });
    await move(2);
    await expect(page.getByRole('heading', { name: 'Eres P3' })).toBeVisible();
    await phone.answer(bully, { sends: sends('ok', 2) });
    await expect(phone.refusal).toContainText('Hay que enviar algo más');

    await button(page, 'Menú').click();
    await button(page, 'Português').click();
    await expect(page.getByRole('heading', { name: 'Você é P3' })).toBeVisible();
    await page.reload();
    await expect(phone.refusal).toContainText('É preciso enviar mais');
    await expect(phone.lines).toHaveText([/OK a P2/]);
    await expect(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  });
});
