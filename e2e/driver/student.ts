import type { Locator, Page } from '@playwright/test';
import type { Algorithm } from '../../shared/model/algorithm';
import { entriesOn } from '../../shared/model/kinds';
import type { Address, Answer, Payload, ProcessId } from '../../shared/model/message';
import { payloadKey } from '../../shared/model/message';
import type { ShownInput } from './student-input';
import { readInput } from './student-input';
import { allBut, anotherMessage, appendId, NAMES, sentBy } from './student-names';

export type { ShownInput };

/** How a control is worked. A demo shows the tap and takes its time; a test may use the keyboard. */
export type Tap = (control: Locator) => Promise<void>;

export interface JoinDetails {
  name: string;
  studentNumber?: string;
  table?: number;
}

/** A student's page, worked through its real controls, in whichever language it is in. */
export class StudentPhone {
  constructor(
    readonly page: Page,
    readonly tap: Tap = (control) => control.click(),
  ) {}

  get sendButton(): Locator {
    return this.#button(NAMES.send);
  }

  /** The sentence that tells the input to answer, or that there is none. */
  get inputHeading(): Locator {
    return this.page.getByRole('region', { name: NAMES.input }).getByRole('heading');
  }

  get refusal(): Locator {
    return this.page.getByRole('status').filter({ hasText: NAMES.notSent });
  }

  /** Joins as a new student. `link` may be relative to the base URL: `join/KMTR7`. */
  async join(link: string, { name, studentNumber, table }: JoinDetails): Promise<void> {
    await this.page.goto(link);
    const nameField = this.page.getByRole('textbox', { name: NAMES.name });
    const someoneElse = this.#button(NAMES.someoneElse);
    await nameField.or(someoneElse).waitFor();
    if (await someoneElse.isVisible()) await this.tap(someoneElse);
    await nameField.fill(name);
    // Until the room has answered, the form lacks the fields that it asks for.
    await this.page.locator('form[aria-busy=false]').waitFor();
    if (studentNumber) await this.page.getByLabel(NAMES.studentNumber).fill(studentNumber);
    if (table) await this.page.getByLabel(NAMES.tableNumber).fill(`${table}`);
    await this.tap(this.#button(NAMES.join));
    await this.page.getByRole('heading', { level: 1, name: NAMES.joined }).waitFor();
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
      await this.#group(NAMES.kinds).waitFor();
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
    const outbox = this.page.getByRole('list', { name: NAMES.outbox });
    const remove = this.#button(NAMES.remove, outbox);
    while ((await remove.count()) > 0) await this.tap(remove.first());

    const lines = new Map(sends.map((message) => [payloadKey(message), message]));
    const begun = new Set<string>();
    for (const [key, message] of lines) {
      const kind = labelsOf(algorithm, message.kind);
      const start = begun.has(message.kind)
        ? this.#button(anotherMessage(kind), outbox).first()
        : this.#button(new RegExp(`^(${kind})$`), this.#group(NAMES.kinds));
      await this.tap(start);
      begun.add(message.kind);
      await this.#write(algorithm, message, input);
      await this.#address(sends.filter((other) => payloadKey(other) === key).map(({ to }) => to));
    }
    await this.#name(leader);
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

  #group(name: RegExp): Locator {
    return this.page.getByRole('group', { name });
  }

  async #write(algorithm: Algorithm, message: Payload, input: ShownInput): Promise<void> {
    for (const [{ name, label }, value] of entriesOn(algorithm, message)) {
      const row = this.#group(new RegExp(`^(${Object.values(label).join('|')})$`));
      const received = input.type === 'message' ? input.message[name] : undefined;
      if (typeof value === 'number') await this.#writeNumber(row, value);
      else await this.#writeList(row, value, Array.isArray(received) ? received : []);
    }
  }

  async #writeNumber(row: Locator, value: number): Promise<void> {
    await row.waitFor();
    const button = this.#button(`${value}`, row);
    if ((await button.count()) > 0) await this.tap(button);
    else await row.getByRole('spinbutton').fill(`${value}`);
  }

  async #writeList(row: Locator, ids: ProcessId[], received: ProcessId[]): Promise<void> {
    const copied = received.every((listed, index) => ids[index] === listed) ? received.length : 0;
    if (copied > 0) await this.tap(this.#button(NAMES.copyList, row));
    for (const added of ids.slice(copied)) await this.tap(this.#button(appendId(added)));
  }

  async #address(receivers: Address[]): Promise<void> {
    if (new Set(receivers).size < receivers.length) {
      throw new Error('The answer form sends a message to each receiver only once');
    }
    const shortcut = await this.#shortcutTo(receivers);
    if (shortcut) return this.tap(this.#button(shortcut));
    for (const to of receivers) {
      const name = typeof to === 'number' ? `P${to}` : NAMES[to];
      await this.tap(this.#button(name, this.#group(NAMES.receivers)));
    }
  }

  async #shortcutTo(receivers: Address[]): Promise<RegExp | undefined> {
    if (receivers.length < 2 || typeof receivers[0] !== 'number') return undefined;
    const map = this.#group(NAMES.receivers);
    const idIn = (text: string): number => Number(/\d+/.exec(text)?.[0]);
    const others = (await map.getByRole('button').allTextContents()).map(idIn);
    const self = idIn(await map.getByText(NAMES.you).locator('..').innerText());
    const shortcuts: [RegExp, ProcessId[]][] = [
      [NAMES.higher, others.filter((id) => id > self)],
      [NAMES.lower, others.filter((id) => id < self)],
      [NAMES.everyone, others],
      ...others.map((sender): [RegExp, ProcessId[]] => [
        allBut(sender),
        others.filter((id) => id !== sender),
      ]),
    ];
    for (const [name, ids] of shortcuts) {
      const fits = ids.length === receivers.length && ids.every((id) => receivers.includes(id));
      if (fits && (await this.#button(name).count()) > 0) return name;
    }
    return undefined;
  }

  async #name(leader: Answer['leader']): Promise<void> {
    const row = this.#group(NAMES.leader);
    const nobody = this.#button(NAMES.nobody, row);
    // A process that names nobody already has no such button.
    if (leader === null)
      return (await nobody.count()) > 0 ? this.tap(nobody) : this.#name(undefined);
    const buttons = row.getByRole('button');
    const button =
      leader === undefined ? buttons.first() : this.#button(new RegExp(`P${leader}$`), row);
    if ((await button.count()) === 0) await row.getByRole('combobox').selectOption(`P${leader}`);
    else if ((await button.getAttribute('aria-pressed')) !== 'true') await this.tap(button);
  }
}

/** A kind's name in every language, as the alternatives of a pattern. */
function labelsOf(algorithm: Algorithm, name: string): string {
  const kind = algorithm.kinds.find((candidate) => candidate.name === name);
  if (!kind) throw new Error(`${algorithm.name} has no message of kind "${name}"`);
  return Object.values(kind.label).join('|');
}
