import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect } from '@playwright/test';

/** A debrief or the explorer's player, in English, on whichever screen shows it. */
export class Debrief {
  readonly explanation: Locator;
  readonly scrubber: Locator;
  /** "Your run · Split between P3 and P4 · 13 messages", and the correct run's if it differs. */
  readonly captions: Locator;
  /** A button for each wrong move: "P4, step 5". */
  readonly mistakes: Locator;
  readonly counts: Locator;

  constructor(readonly page: Page) {
    this.explanation = page.getByRole('group', { name: 'Explanation' });
    this.scrubber = page.getByRole('slider', { name: 'Step' });
    this.captions = page.getByRole('figure').locator('figcaption', { hasText: /· \d+ messages?$/ });
    this.mistakes = page
      .getByRole('group', { name: /^(Mistakes|Wrong tries)$/ })
      .getByRole('button');
    this.counts = page.getByRole('group', { name: 'Message counts' });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  async position(): Promise<number> {
    return Number(await this.scrubber.inputValue());
  }

  async length(): Promise<number> {
    return Number(await this.scrubber.getAttribute('max'));
  }

  /** The explanation as it is read aloud: one line, without the kinds' symbols. */
  async read(): Promise<string> {
    const text = await this.explanation.innerText();
    return text
      .replaceAll(/[▲●★◆]/g, '')
      .replaceAll(/\s+/g, ' ')
      .trim();
  }

  /** The processes that made a wrong move, as in ["P4"]. */
  async blamed(): Promise<string[]> {
    await this.explanation.waitFor();
    const labels = await this.mistakes.allInnerTexts();
    return [...new Set(labels.map((label) => label.replace(/,.*/s, '').trim()))];
  }

  /** Backwards, if `count` is negative. */
  async step(count = 1): Promise<void> {
    const button = this.button(count < 0 ? 'Previous step' : 'Next step');
    for (let done = 0; done < Math.abs(count); done += 1) await button.click();
  }

  async seek(position: number): Promise<void> {
    await this.scrubber.fill(`${position}`);
  }

  async play(speed: 0.5 | 1 | 2 | 4 | 16 = 1): Promise<void> {
    await this.page.getByRole('combobox', { name: 'Speed' }).selectOption(`${speed}×`);
    await this.button('Play').click();
  }

  async pause(): Promise<void> {
    await this.button('Pause').click();
  }

  async playToEnd(speed: Parameters<Debrief['play']>[0] = 16): Promise<void> {
    await this.play(speed);
    await expect(this.scrubber).toHaveValue(`${await this.length()}`);
  }

  async show(view: 'Diagram' | 'Network'): Promise<void> {
    await this.page
      .getByRole('group', { name: 'View' })
      .getByRole('button', { name: view })
      .click();
  }

  async playOn(): Promise<void> {
    await this.button('Play on from here').click();
  }

  link(): Promise<string> {
    return this.page.getByRole('textbox', { name: 'Link to this run' }).inputValue();
  }

  /** Returns the text of the file. */
  async save(what: 'Download the run file' | 'Save the diagram as SVG'): Promise<string> {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button(what).click(),
    ]);
    return readFile(await file.path(), 'utf8');
  }
}
