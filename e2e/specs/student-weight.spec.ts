import { bully } from '../../shared/algorithms/bully/variants';
import { bullyStartedBy, button, expect, PHONE, test } from './testing';

test.use({ viewport: PHONE });

const BUDGET_BYTES = 110_000;

test('a phone downloads under 110 kB from the home page to its first input', async ({
  page,
  phone,
  host,
}) => {
  // Without a cache of files, so each counts once, however many pages ask for it.
  const bytes = new Map();
  const weigh = async () => {
    const files = await page.evaluate(() =>
      ['navigation', 'resource']
        .flatMap((type) => performance.getEntriesByType(type))
        .map(({ name, encodedBodySize }) => [name, encodedBodySize]),
    );
    for (const [name, size] of files) bytes.set(name, Math.max(size, bytes.get(name) ?? 0));
  };

  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );

  const teacher = await host({ scenario: bullyStartedBy(1, 2, 3, 4, 5) });
  await page.goto('.');
  await page.getByLabel('Room code').fill(teacher.code);
  await weigh();
  await page.keyboard.press('Enter');
  await page.getByLabel('Name').fill('Ana');
  await button(page, 'Join').click();
  await expect(page.getByRole('heading', { name: 'You are in' })).toBeVisible();
  await teacher.start();
  await phone.nextInput(bully);
  await weigh();

  const total = [...bytes.values()].reduce((sum, size) => sum + size);
  console.log(`From the home page to the first input: ${total} bytes`);
  expect(total, JSON.stringify([...bytes], null, 1)).toBeLessThan(BUDGET_BYTES);
  // Only the algorithm that is played.
  const code = (await Promise.all(scripts)).join();
  expect(code).toContain('Hold an election');
  expect(code).not.toMatch(/RequestVote|Chang-Roberts/);
});
