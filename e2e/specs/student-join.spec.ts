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

test('a student number and a table reach the teacher', async ({ page, phone, host }) => {
  const teacher = await host(undefined, { seating: 'chosen', askStudentNumber: true });
  await page.goto(`join/${teacher.code}`);
  await expect(page.getByLabel('Student number')).toBeVisible();
  await expectAccessible(page);
  await phone.join(`join/${teacher.code}`, { name: 'Ana', studentNumber: '007', table: 4 });
  await page.getByLabel('Table number').fill('9');
  await button(page, 'Choose table').click();
  await expect(page.getByText('You will play at table 9')).toBeVisible();
  await expect
    .poll(() => teacher.view.students)
    .toMatchObject([{ studentNumber: '007', table: 9 }]);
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

test('the lobby has a warm-up, and takes predictions', async ({ page, phone, host }) => {
  const teacher = await host();
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await button(page, 'Try a warm-up move').click();
  await phone.answer(bully, { sends: sends('ok', 1) });
  await expect(phone.refusal).toContainText('Not quite');
  await expectAccessible(page);
  await phone.answer(bully, { sends: [...sends('ok', 1), ...sends('election', 3, 4, 5)] });
  await button(page, 'Back to the lobby').click();

  await teacher.must({ type: 'ask-predictions', open: true });
  await button(page, 'No agreed leader').click();
  await button(page, 'Answer').click();
  await page.getByLabel('Your answer').fill('29');
  await button(page, 'Answer').click();
  await expect(page.getByText('Your answers are in')).toBeVisible();
  await expect.poll(() => teacher.view.predicted).toBe(1);
  await expectAccessible(page);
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
