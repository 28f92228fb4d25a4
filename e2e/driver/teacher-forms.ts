import type { Locator, Page } from '@playwright/test';
import { expect } from '@playwright/test';
import type { ProcessId } from '../../shared/model/message';
import type { Scenario } from '../../shared/model/scenario';
import { lessonNamed } from '../../shared/teaching/lessons';

export interface FaultOptions {
  delay?: number;
  unnoticed?: boolean;
  sides?: ProcessId[][];
}

export function select(page: Page, name: string): Locator {
  return page.getByRole('combobox', { name, exact: true });
}

export async function tick(page: Page, name: string, on: boolean | undefined): Promise<void> {
  if (on !== undefined) await page.getByRole('checkbox', { name }).setChecked(on);
}

export async function enter(page: Page, name: string, value: number): Promise<void> {
  const field = page.getByRole('spinbutton', { name });
  await field.fill(`${value}`);
  await field.blur();
}

export async function isPuzzlePlanned(page: Page): Promise<boolean> {
  return (await select(page, 'Lesson').inputValue()).startsWith('puzzle:');
}

export async function pickLesson(page: Page, lesson?: string, algorithm?: string): Promise<void> {
  const puzzle = lessonNamed(lesson ?? '')?.replacedByPuzzle;
  if (lesson) await select(page, 'Lesson').selectOption(puzzle ? `puzzle:${puzzle}` : lesson);
  if (algorithm && !(await isPuzzlePlanned(page)))
    await select(page, 'Variant').selectOption(algorithm);
}

export async function useScenario(page: Page, scenario: Scenario): Promise<void> {
  await page.getByRole('button', { name: /a scenario|the scenario/ }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Load a file' }).click();
  const buffer = Buffer.from(JSON.stringify(scenario));
  await (await chooser).setFiles({ name: 'scenario.json', mimeType: 'application/json', buffer });
  await page.getByText('Loaded scenario.json').waitFor();
  await page.getByRole('button', { name: 'Use this scenario' }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

/** `processes` go by the label of their field. */
export async function causeFault(
  page: Page,
  kind: string,
  everywhere: boolean,
  processes: Record<string, ProcessId | undefined>,
  { delay, unnoticed, sides = [] }: FaultOptions = {},
): Promise<void> {
  const form = page.getByRole('form', { name: 'Faults' });
  if (!(await form.isVisible())) await page.getByRole('button', { name: 'Faults' }).click();
  await select(page, 'Fault').selectOption(kind);
  await select(page, 'Where').selectOption({ index: everywhere ? 1 : 0 });
  for (const [name, id] of Object.entries(processes)) {
    await select(page, name).selectOption(id === undefined ? { index: 0 } : `${id}`);
  }
  if (delay !== undefined) await form.getByRole('spinbutton').fill(`${delay}`);
  for (const [index, side] of sides.entries()) {
    if (index > 0) await form.getByRole('button', { name: 'Another side' }).click();
    for (const id of side) {
      await form.getByRole('button', { name: new RegExp(`^P${id}\\b`) }).press('Enter');
    }
  }
  await tick(page, 'Nobody notices', unnoticed);
  await form.getByRole('button', { name: 'Cause the fault' }).click();
  // A run file may hold a fault that changes nothing, which the room refuses.
  const refused = page.getByRole('alert').filter({ hasText: 'nothing changed' });
  await expect(form.getByRole('status').filter({ hasText: 'Done' }).or(refused)).toBeVisible();
}

export async function setRoundOptions(
  page: Page,
  { vary, closedBook, traitor }: { vary?: boolean; closedBook?: boolean; traitor?: boolean },
): Promise<void> {
  const options = { 'Each table draws': vary, 'Closed book': closedBook, 'Traitor:': traitor };
  for (const [name, on] of Object.entries(options)) {
    // A puzzle has none of them.
    if (on || (await page.getByRole('checkbox', { name }).isVisible())) await tick(page, name, on);
  }
}

/** A press right after another counts as a double click, and ending a round early takes two. */
export async function pressNext(page: Page): Promise<void> {
  const bar = page.getByRole('region', { name: 'The lecture' });
  const place = async (): Promise<string> => {
    const step = await bar.locator('[aria-current]').allInnerTexts();
    return `${await bar.getByRole('heading').innerText()} ${step.join()}`;
  };
  const before = await place();
  await expect(async () => {
    if ((await place()) !== before) return;
    await bar.getByRole('button', { name: /^Next/ }).click();
    await expect.poll(place, { timeout: 1_500 }).not.toBe(before);
  }).toPass();
}
