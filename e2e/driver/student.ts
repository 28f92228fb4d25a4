import type { Locator, Page } from '@playwright/test';
import type { Algorithm } from '../../shared/model/algorithm';
import { entriesOn } from '../../shared/model/kinds';
import type { Address, Answer, ProcessId } from '../../shared/model/message';
import { payloadKey } from '../../shared/model/message';
import type { ShownInput } from './student-input';
import { readInput } from './student-input';
import { allBut, appendId, NAMES, sentBy } from './student-names';

export type { ShownInput };

/** How a control is worked. A demo shows the tap and takes its time; a test may use the keyboard. */
export type Tap = (control: Locator) => Promise<void>;

export interface JoinDetails {
  name: string;
  studentNumber?: string;
}

/** A student's page, worked through its real controls, in whichever language it is in. */
export class StudentPhone {
  constructor(
    readonly page: Page,
    readonly tap: Tap = (control) => control.click(),
  ) {}

  /** Makes the move, even if that is to do nothing. */
  get sendButton(): Locator {
    return this.#button(NAMES.send);
  }

  /** The lines of the answer so far. */
  get lines(): Locator {
    return this.page.getByRole('list', { name: NAMES.lines }).getByRole('listitem');
  }

  /** The sentence that tells the input to answer, or that there is none. */
  get inputHeading(): Locator {
    return this.page.getByRole('region', { name: NAMES.input }).getByRole('heading');
  }

  get refusal(): Locator {
    return this.page.getByRole('status').filter({ hasText: NAMES.refused });
  }

  /** Joins as a new student. `link` may be relative to the base URL: `join/KMTR7`. */
  async join(link: string, { name, studentNumber }: JoinDetails): Promise<void> {
    await this.page.goto(link);
    const nameField = this.page.getByRole('textbox', { name: NAMES.name });
    const someoneElse = this.#button(NAMES.someoneElse);
    await nameField.or(someoneElse).waitFor();
    if (await someoneElse.isVisible()) await this.tap(someoneElse);
    await nameField.fill(name);
    // Until the room has answered, the form lacks the fields that it asks for.
    await this.page.locator('form[aria-busy=false]').waitFor();
    if (studentNumber) await this.page.getByLabel(NAMES.studentNumber).fill(studentNumber);
    await this.tap(this.#button(NAMES.join));
    await this.page
      .getByRole('heading', { level: 1 })
      .filter({ hasNotText: NAMES.joining })
      .waitFor();
  }

  /** In the lobby. Gives the new table's number. */
  async startTable(): Promise<number> {
    await this.tap(this.#button(NAMES.startTable));
    const heading = await this.page.getByRole('heading', { name: NAMES.table }).innerText();
    return Number(NAMES.table.exec(heading)?.[1]);
  }

  async joinTable(number: number): Promise<void> {
    await this.tap(this.#button(NAMES.joinTable));
    const listed = this.#button(new RegExp(`^(Table|Mesa) ${number} `));
    await listed.waitFor();
    await this.tap(listed);
    await this.page.getByRole('heading', { name: NAMES.table }).waitFor();
  }

  /** At a story's decision. Choices count from 0. */
  async vote(choice: number): Promise<void> {
    const button = this.#choices.getByRole('button').nth(choice);
    await button.waitFor();
    await this.tap(button);
    await button.and(this.page.getByRole('button', { pressed: true })).waitFor();
  }

  /** Replies to the question on screen with a number, or with the button of that name. */
  async reply(reply: number | string): Promise<void> {
    const submit = this.#button(NAMES.answer);
    await submit.waitFor();
    if (await this.page.getByText(NAMES.youSaid).isVisible()) await this.tap(submit);
    if (typeof reply === 'number') await this.page.getByRole('spinbutton').fill(`${reply}`);
    else await this.tap(this.#button(reply));
    await this.tap(submit);
    await this.page
      .getByText(NAMES.youSaid)
      .filter({ hasText: `${reply}` })
      .waitFor();
  }

  /** Opens the list of the seat's moves, and closes it once `read` has settled. */
  async readHistory<Read>(read: () => Promise<Read>): Promise<Read> {
    await this.tap(this.#button(NAMES.history));
    const result = await read();
    await this.page.keyboard.press('Escape');
    return result;
  }

  async nextQuestion(): Promise<void> {
    await this.tap(this.#button(NAMES.nextQuestion));
  }

  /** After a run that another follows. */
  async sayReady(): Promise<void> {
    await this.#button(NAMES.ready).waitFor();
    await this.tap(this.#button(NAMES.ready));
  }

  /** Waits for a seat. */
  async process(): Promise<ProcessId> {
    const heading = await this.page.getByRole('heading', { name: NAMES.seat }).innerText();
    return Number(NAMES.seat.exec(heading)?.[1]);
  }

  /** The input on screen at this moment, if any. */
  async currentInput(algorithm: Algorithm): Promise<ShownInput | undefined> {
    const [heading] = await this.inputHeading.allTextContents();
    return heading === undefined ? undefined : readInput(algorithm, heading);
  }

  /** Waits for an input, whichever it is. */
  async nextInput(algorithm: Algorithm): Promise<ShownInput> {
    for (;;) {
      await this.#choices.waitFor();
      const input = await this.currentInput(algorithm);
      if (input) return input;
    }
  }

  /** Waits for a message from that sender, and turns to it in the inbox if another is on screen. */
  async turnTo(sender: Address): Promise<void> {
    const fromSender = sentBy(sender);
    const shown = this.inputHeading.filter({ hasText: fromSender });
    const inbox = this.#button(NAMES.moreInInbox);
    await shown.or(inbox).first().waitFor();
    if (await shown.isVisible()) return;
    await this.tap(inbox);
    const listed = this.#button(fromSender, this.page.getByRole('dialog')).first();
    await listed.waitFor();
    await this.tap(listed);
    await shown.waitFor();
  }

  /** Fills in the form for the input on screen, replacing what was there, and sends nothing yet. */
  async compose(algorithm: Algorithm, { sends, leader }: Answer): Promise<void> {
    const input = await this.nextInput(algorithm);
    const cancel = this.#button(NAMES.cancel);
    if (await cancel.isVisible()) await this.tap(cancel);
    const remove = this.#button(NAMES.remove, this.lines);
    while ((await remove.count()) > 0) await this.tap(remove.first());

    for (const [key, message] of new Map(sends.map((sent) => [payloadKey(sent), sent]))) {
      await this.#choose(new RegExp(`^(${labelsOf(algorithm, message.kind)})$`));
      for (const [{ name }, value] of entriesOn(algorithm, message)) {
        const received = input.type === 'message' ? input.message[name] : undefined;
        if (typeof value === 'number') await this.#writeNumber(value);
        else await this.#writeList(value, Array.isArray(received) ? received : []);
      }
      await this.#address(sends.filter((other) => payloadKey(other) === key).map(({ to }) => to));
    }
    if (leader === undefined) return;
    await this.tap(this.#button(NAMES.nameLeader));
    await this.tap(this.#button(leader === null ? NAMES.nobody : `P${leader}`));
  }

  /** Sends what the form holds, and waits for the server's reply. */
  async send(): Promise<void> {
    await this.tap(this.sendButton);
    await this.#button(NAMES.sending).waitFor({ state: 'hidden' });
  }

  async answer(algorithm: Algorithm, answer: Answer): Promise<void> {
    await this.compose(algorithm, answer);
    await this.send();
  }

  async openReplay(): Promise<void> {
    await this.tap(this.#button(NAMES.openReplay));
  }

  #button(name: RegExp | string, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  get #choices(): Locator {
    return this.page.getByRole('group', { name: NAMES.choices });
  }

  #choose(name: RegExp | string): Promise<void> {
    return this.tap(this.#button(name, this.#choices));
  }

  async #writeNumber(value: number): Promise<void> {
    if ((await this.#button(`${value}`, this.#choices).count()) > 0)
      return this.#choose(`${value}`);
    await this.#choose(NAMES.otherNumber);
    const field = this.#choices.getByRole('spinbutton');
    await field.fill(`${value}`);
    await field.press('Enter');
  }

  async #writeList(ids: ProcessId[], received: ProcessId[]): Promise<void> {
    const copied = received.every((listed, index) => ids[index] === listed) ? received.length : 0;
    if (copied > 0) await this.#choose(NAMES.copyList);
    for (const added of ids.slice(copied)) await this.#choose(appendId(added));
    await this.#choose(NAMES.listDone);
  }

  async #address(receivers: Address[]): Promise<void> {
    if (new Set(receivers).size < receivers.length) {
      throw new Error('The answer form sends a message to each receiver only once');
    }
    const map = this.page.getByRole('group', { name: NAMES.receivers });
    const shortcut = receivers.length > 1 && (await this.#shortcutTo(receivers, map));
    if (shortcut) return this.#choose(shortcut);
    for (const to of receivers) {
      await this.tap(this.#button(typeof to === 'number' ? `P${to}` : NAMES[to], map));
    }
  }

  async #shortcutTo(receivers: Address[], map: Locator): Promise<RegExp | undefined> {
    const idIn = (text: string): number => Number(/\d+/.exec(text)?.[0]);
    const self = idIn(await map.getByText(NAMES.you).locator('..').innerText());
    const others = (await map.getByRole('button').allTextContents()).map(idIn);
    const shortcuts: [RegExp, Address[]][] = [
      [NAMES.bothSides, ['next', 'previous']],
      [NAMES.higher, others.filter((id) => id > self)],
      [NAMES.lower, others.filter((id) => id < self)],
      [NAMES.everyone, others],
      ...others.map((sender): [RegExp, Address[]] => [
        allBut(sender),
        others.filter((id) => id !== sender),
      ]),
    ];
    for (const [name, group] of shortcuts) {
      const fits = group.length === receivers.length && group.every((to) => receivers.includes(to));
      if (fits && (await this.#button(name).count()) > 0) return name;
    }
    return undefined;
  }
}

/** A kind's name in every language, as the alternatives of a pattern. */
function labelsOf(algorithm: Algorithm, name: string): string {
  const kind = algorithm.kinds.find((candidate) => candidate.name === name);
  if (!kind) throw new Error(`${algorithm.name} has no message of kind "${name}"`);
  return Object.values(kind.label).join('|');
}
