import type { Locator, Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';

/** Far above what a hundred submissions take. */
const MARKING_TIMEOUT_MS = 30 * 60_000;

/** Moodle's "Download all submissions", with a folder for each student. */
export function moodleZip(students: [name: string, source: string][], file = 'bully.py'): Buffer {
  const entries = students.map(([name, source], index) => [
    `${name}_${index + 1}_assignsubmission_file/${file}`,
    strToU8(source),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

/** Works /explore/program. Only marking needs the page to be in English. */
export class ProgramPage {
  readonly editor: Locator;
  readonly runButton: Locator;
  /** The sentence that a run ends with. */
  readonly verdict: Locator;

  constructor(readonly page: Page) {
    this.editor = page.getByRole('textbox');
    this.runButton = page.locator('button.run');
    this.verdict = page.getByRole('status').getByRole('heading');
  }

  /** Waits until Python has started. */
  async open(task: string): Promise<void> {
    await this.page.goto(`explore/program/${task}`);
    await this.editor.waitFor();
    await this.page.getByRole('progressbar').waitFor({ state: 'hidden' });
  }

  async write(source: string): Promise<void> {
    await this.editor.press('ControlOrMeta+a');
    await this.editor.evaluate((editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, source);
  }

  async run(source?: string): Promise<string> {
    if (source !== undefined) await this.write(source);
    await this.runButton.click();
    return this.verdict.innerText();
  }

  async addToClass(name: string, buffer: Buffer): Promise<void> {
    await this.page.getByLabel('Choose files').setInputFiles({ name, mimeType: '', buffer });
  }

  /** Waits until the table has that many rows, and none waits. */
  async marked(students: number): Promise<void> {
    const finished = this.page.getByText(new RegExp(` of ${students} marked\\.$`));
    await finished.waitFor({ timeout: MARKING_TIMEOUT_MS });
  }

  /** Opens the marking, and gives it a zip. */
  async mark(students: [name: string, source: string][], file?: string): Promise<void> {
    await this.page.getByRole('button', { name: 'Mark a class' }).click();
    await this.addToClass('class.zip', moodleZip(students, file));
    await this.marked(students.length);
  }
}
