import type { Locator, Page } from '@playwright/test';
import { expect } from '@playwright/test';
import type { ProcessId } from '../../shared/model/message';
import type { Mode } from '../../shared/model/run-file';
import type { Scenario } from '../../shared/model/scenario';
import type { QuestionKind } from '../../shared/teaching/questions/question';
import { QUESTION_KINDS } from '../../shared/teaching/questions/question';
import { nameOfKind } from '../../shared/teaching/questions/question-text';

export interface RoundChoice {
  /** A lesson's id. The default is the first lesson. */
  lesson?: string;
  /** A variant's name, such as `bully-tanenbaum`. */
  algorithm?: string;
  /** A scenario or a puzzle's id is played instead of a lesson. */
  scenario?: Scenario;
  puzzle?: string;
  mode?: Mode;
  questions?: QuestionKind[];
  /** Each table draws its own set-up. A lesson that the driver picks has one for all. */
  vary?: boolean;
  closedBook?: boolean;
  traitor?: boolean;
}

export interface FaultOptions {
  delay?: number;
  unnoticed?: boolean;
  sides?: ProcessId[][];
}

const MODE_NAMES: Record<Mode, string> = { guided: 'Guided', consequences: 'Consequences' };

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

async function useScenario(page: Page, scenario: Scenario): Promise<void> {
  await page.getByRole('button', { name: /a scenario|the scenario/ }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Load a file' }).click();
  const buffer = Buffer.from(JSON.stringify(scenario));
  await (await chooser).setFiles({ name: 'scenario.json', mimeType: 'application/json', buffer });
  await page.getByText('Loaded scenario.json').waitFor();
  await page.getByRole('button', { name: 'Use this scenario' }).click();
  await page.getByRole('button', { name: 'Use this scenario' }).waitFor({ state: 'hidden' });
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

/** Fills in the round's editor, which is open. What is left out stays as it is. */
export async function editRound(page: Page, choice: RoundChoice): Promise<void> {
  const { lesson, algorithm, scenario, puzzle, mode, questions } = choice;
  const kinds = page.getByRole('group', { name: 'Or another kind of round' });
  await kinds.waitFor();
  const kind = scenario ? 'Own scenario' : puzzle ? 'Puzzle' : lesson && 'Lesson';
  const isKept = lesson && (await select(page, 'Lesson').isVisible());
  if (kind && !isKept) await kinds.getByRole('button', { name: kind }).click();
  if (puzzle) return void (await select(page, 'Puzzle').selectOption(puzzle));
  if (scenario) await useScenario(page, scenario);
  if (lesson) await select(page, 'Lesson').selectOption(lesson);
  if (algorithm && !scenario) await select(page, 'Variant').selectOption(algorithm);
  await tick(page, 'A traitor at each table', choice.traitor || undefined);
  if (mode && !choice.traitor)
    await page.getByRole('button', { name: MODE_NAMES[mode], exact: true }).click();
  await tick(page, 'Each table or student draws', choice.vary ?? (lesson ? false : undefined));
  await tick(page, 'Closed book', choice.closedBook);
  for (const each of questions ? QUESTION_KINDS : []) {
    await tick(page, nameOfKind(each, 'en'), questions?.includes(each));
  }
}

/**
 * Clicks until the lecture has moved. A click right after another counts as a double click, and
 * ending play early takes two.
 */
export async function press(page: Page, name: RegExp): Promise<void> {
  const bar = page.getByRole('region', { name: 'The lecture' });
  const presses = (): Promise<string | null> => bar.getAttribute('data-presses');
  const before = await presses();
  await expect(async () => {
    // The check and the click are one step, or a slow answer would earn a second press.
    await bar.getByRole('button', { name }).evaluateAll(([button], count) => {
      const section = button?.closest<HTMLElement>('[data-presses]');
      if (section?.dataset.presses === count) (button as HTMLElement).click();
    }, before);
    await expect.poll(presses, { timeout: 550, intervals: [50] }).not.toBe(before);
  }).toPass({ intervals: [0], timeout: 45_000 });
}
