import { expect } from '@playwright/test';
import { nameOfKind } from '../../../shared/teaching/questions/question-text';

export function jsonFile(name, content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return { name, mimeType: 'application/json', buffer: Buffer.from(text) };
}

/** The course builder, in a console or on the home page. Each `add` leaves its round open. */
export class CourseBuilder {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole('dialog', { name: 'Your course' });
    this.rounds = this.dialog.getByRole('list', { name: 'Rounds' }).locator('> li');
    this.preview = this.dialog.getByRole('region', { name: 'Preview' });
  }

  static async open(page) {
    await page.getByRole('button', { name: /^(Edit the course|Build your own course)$/ }).click();
    const builder = new CourseBuilder(page);
    await builder.field('Course title').waitFor();
    return builder;
  }

  button(name) {
    return this.dialog.getByRole('button', { name, exact: true });
  }

  field(label) {
    return this.dialog.getByLabel(label, { exact: true });
  }

  /** `Nothing`, or a ready lecture's title. */
  startFrom(source) {
    return this.button(source).click();
  }

  name(title) {
    return this.field('Course title').fill(title);
  }

  async pickFile(button, file) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.page.getByRole('button', { name: button, exact: true }).click();
    await (await chooser).setFiles(file);
  }

  async addLesson(lesson, { traitor, ...how } = {}) {
    await this.button(traitor ? 'Traitor round' : 'Lesson').click();
    await this.field('Lesson').selectOption(lesson);
    await this.#setHowPlayed(how);
  }

  async addScenario(scenario, { title = '', briefing = '', ...how } = {}) {
    await this.button('Own scenario').click();
    await this.field('Round title').fill(title);
    await this.field('Briefing').fill(briefing);
    await this.button('Edit the scenario').click();
    await this.pickFile('Load a file', jsonFile('scenario.json', scenario));
    await this.dialog.getByText('Loaded scenario.json').waitFor();
    await this.button('Use this scenario').click();
    await this.#setHowPlayed(how);
  }

  async addPuzzle(puzzle) {
    await this.button('Puzzle').click();
    await this.field('Puzzle').selectOption(puzzle);
  }

  async addQuestion({ question, choices, answer }) {
    await this.button('Own question').click();
    await this.field('Your question').fill(question);
    for (const [index, choice] of choices.entries()) {
      if (index >= 2) await this.button('Add a choice').click();
      await this.field(`Choice ${index + 1}`).fill(choice);
    }
    const label = answer ? `${choices.indexOf(answer) + 1}. ${answer}` : 'None: it is a poll';
    await this.field('Right answer').selectOption({ label });
  }

  async use() {
    await this.button('Use in this room').click();
    await expect(this.dialog).toBeHidden();
  }

  async #setHowPlayed({ questions = [], vary, closedBook }) {
    if (vary !== undefined) await this.dialog.getByLabel('draws a set-up').setChecked(vary);
    if (closedBook) await this.dialog.getByLabel('Closed book').check();
    for (const kind of questions) {
      await this.field(nameOfKind(kind, 'en')).check();
    }
  }
}
