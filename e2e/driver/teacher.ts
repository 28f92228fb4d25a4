import type { Locator, Page } from '@playwright/test';
import type { ProcessId } from '../../shared/model/message';
import type { Settings } from '../../shared/protocol';
import { READY_COURSES } from '../../shared/teaching/course/ready';
import type { FaultOptions, RoundChoice } from './teacher-forms';
import { causeFault, editRound, enter, press, select, tick } from './teacher-forms';

export type { RoundChoice };

/** A ready lecture, by its id. */
export interface LectureChoice {
  lecture: string;
}

/** The table on the projector, unless another is given. */
export type Where = number | 'all' | undefined;

type Tab = 'This round' | 'Next round' | 'Students' | 'Results' | 'Settings';

export interface Projected {
  table?: number;
  /** An aside, which `resume` takes down again. */
  show?: 'join' | 'slips';
  names?: boolean;
  /** Who is down, while the tables still play. */
  reveal?: boolean;
}

/** The teacher's console, in English, worked through its real controls. */
export class Teacher {
  constructor(
    readonly page: Page,
    readonly code: string,
  ) {}

  /** Opens a room from the teacher's front page. `page` needs a `baseURL`, and a laptop's width. */
  static async host(page: Page, choice: RoundChoice | LectureChoice = {}): Promise<Teacher> {
    await page.goto('teach');
    if ('lecture' in choice) {
      const ready = READY_COURSES.find(({ id }) => id === choice.lecture);
      if (!ready) throw new Error(`There is no ready lecture "${choice.lecture}"`);
      const lecture = page.getByRole('region', { name: ready.title.en });
      return Teacher.#enter(page, lecture.getByRole('button', { name: 'Open this lecture' }));
    }
    const { lesson, ...rest } = choice;
    if (lesson) await select(page, 'Lesson').selectOption(lesson);
    const teacher = await Teacher.#enter(page, page.getByRole('button', { name: 'Open a room' }));
    if (Object.values(rest).some((value) => value !== undefined)) await teacher.plan(rest);
    return teacher;
  }

  static async #enter(page: Page, button: Locator): Promise<Teacher> {
    await button.click();
    await page.waitForURL(/\/teach\/./);
    return new Teacher(page, new URL(page.url()).pathname.split('/').at(-1) ?? '');
  }

  button(name: string, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  /** The topmost one. */
  get dialog(): Locator {
    return this.page.getByRole('dialog').last();
  }

  async open(tab: Tab): Promise<void> {
    await this.page.getByRole('tab', { name: tab }).click();
  }

  /** Changes the upcoming round or, after the last, adds one. What is left out stays as it is. */
  async plan(choice: RoundChoice): Promise<void> {
    await this.open('Next round');
    await this.button('Change this round').or(this.button('Add a round')).click();
    await editRound(this.page, choice);
    await this.button('Use this round').click();
    await this.dialog.waitFor({ state: 'hidden' });
  }

  /** `seminar` and `tableSize` need an election to come next. */
  async configure(settings: Partial<Settings>): Promise<void> {
    const { seminar, tableSize, ...others } = settings;
    if (seminar !== undefined || tableSize) await this.open('Next round');
    if (tableSize) await select(this.page, 'Table size').selectOption(`${tableSize}`);
    await tick(this.page, 'Seminar', seminar);
    if (Object.keys(others).length === 0) return;

    const { idleSeconds, botPaceMs } = others;
    await this.open('Settings');
    if (idleSeconds !== undefined)
      await tick(this.page, 'for an idle student', idleSeconds !== null);
    if (idleSeconds) await enter(this.page, 'Seconds before a bot answers', idleSeconds);
    if (botPaceMs !== undefined) await enter(this.page, 'Seconds between', botPaceMs / 1000);
    await tick(this.page, 'each table goes on', others.selfPaced);
    await tick(this.page, 'Ask for a student number', others.askStudentNumber);
    await tick(this.page, 'Show names', others.showNames);
    await tick(this.page, 'Lock the room', others.locked);
  }

  async waitForStudents(count: number): Promise<void> {
    await this.page.getByRole('tab', { name: `Students (${count})` }).waitFor();
  }

  /** Starts the upcoming round or, after the last, that one again. Tables that still play stop. */
  async start(): Promise<void> {
    await this.open('Next round');
    const [start, add] = [this.button('Start'), this.button('Add a round')];
    await start.or(add).waitFor();
    if (await add.isVisible())
      await this.page.getByTitle('Make this the next round').last().click();
    const before = await this.presses();
    await start.click();
    const goOn = this.button('Stop them and go on');
    const started = this.page.locator(`[data-presses]:not([data-presses="${before}"])`);
    await goOn.or(started).first().waitFor();
    if (await goOn.isVisible()) await goOn.click();
    await started.waitFor();
  }

  /** How often the lecture has been moved, as this console knows. */
  async presses(): Promise<number> {
    return Number(await this.page.locator('[data-presses]').getAttribute('data-presses'));
  }

  /** Takes the lecture's next step, though tables may still be playing. */
  next(): Promise<void> {
    return press(this.page, /^Next/);
  }

  back(): Promise<void> {
    return press(this.page, /^Back$/);
  }

  /** Goes past the rest of a story, a replay or the answers. */
  skip(): Promise<void> {
    return press(this.page, /^Skip/);
  }

  /** Takes an aside down. */
  resume(): Promise<void> {
    return press(this.page, /^Back to the lecture$/);
  }

  /** To a phase of this election, by its name on the console. Bots finish for tables that still play. */
  async goTo(phase: string): Promise<void> {
    const pill = this.button(phase, this.page.getByRole('region', { name: 'The lecture' }));
    const arrived = pill.and(this.page.locator('[aria-current]'));
    const confirm = this.button('Finish with bots', this.dialog);
    await pill.click();
    await arrived.or(confirm).first().waitFor();
    if (await confirm.isVisible()) await confirm.click();
    await arrived.waitFor();
  }

  /** Picks one of the course's rounds, by its title. */
  async chooseNextRound(title: string): Promise<void> {
    await this.open('Next round');
    const round = this.page.getByRole('listitem').getByRole('button', { name: title }).first();
    await round.click();
    await round.getByText('Up next').waitFor();
  }

  async pause(paused = true): Promise<void> {
    await this.open('This round');
    await this.button(paused ? 'Pause' : 'Resume').click();
    await this.button(paused ? 'Pause' : 'Resume').waitFor({ state: 'hidden' });
  }

  async openMoreControls(): Promise<void> {
    await this.open('This round');
    const more = this.button('More controls');
    if ((await more.getAttribute('aria-expanded')) === 'false') await more.click();
  }

  async finishWithBots(): Promise<void> {
    await this.openMoreControls();
    await this.button('Finish with bots').click();
    const confirm = this.button('Finish with bots', this.dialog);
    await confirm.or(this.#roundOver).first().waitFor();
    if (await confirm.isVisible()) await confirm.click();
    await this.waitForRoundOver();
  }

  async waitForRoundOver(): Promise<void> {
    await this.open('This round');
    await this.#roundOver.waitFor();
  }

  crashLeader(notices?: ProcessId, where?: Where): Promise<void> {
    return this.#fault('crashLeader', where, { 'Who notices': notices });
  }

  crash(process: ProcessId, where?: Where): Promise<void> {
    return this.#fault('crash', where, { Process: process }, { unnoticed: false });
  }

  /** Unlike `crash`, has nobody notice the loss of a leader. */
  crashUnnoticed(process: ProcessId, where?: Where): Promise<void> {
    return this.#fault('crash', where, { Process: process }, { unnoticed: true });
  }

  recover(process: ProcessId, where?: Where): Promise<void> {
    return this.#fault('recover', where, { Process: process });
  }

  /** Makes a process notice that a leader is needed. */
  notice(process: ProcessId, where?: Where): Promise<void> {
    return this.#fault('start', where, { Process: process });
  }

  slowLink(from: ProcessId, to: ProcessId, delay: number, where?: Where): Promise<void> {
    return this.#fault('slow', where, { From: from, To: to }, { delay });
  }

  lose(from: ProcessId, to: ProcessId, where?: Where): Promise<void> {
    return this.#fault('lose', where, { From: from, To: to });
  }

  /** The processes that are not listed form one more side. */
  partition(sides: ProcessId[][], where?: Where): Promise<void> {
    return this.#fault('partition', where, {}, { sides });
  }

  heal(where?: Where): Promise<void> {
    return this.#fault('heal', where, {});
  }

  async project({ table, show, names, reveal }: Projected): Promise<void> {
    if (names !== undefined) await this.configure({ showNames: names });
    await this.open('This round');
    if (table) {
      const project = await this.#findInTables(`Project table ${table}`);
      if ((await project.getAttribute('aria-pressed')) === 'false') await project.click();
      await this.page.getByRole('heading', { name: new RegExp(`· Table ${table}$`) }).waitFor();
    }
    if (show || reveal !== undefined) await this.openMoreControls();
    await tick(this.page, 'Show who is down', reveal);
    if (!show) return;
    await this.button(show === 'join' ? 'Show how to join' : 'Show the common slips').click();
    await this.button('Back to the lecture').waitFor();
  }

  /** Returns the dialog that holds it. */
  async openDebrief(table = 1): Promise<Locator> {
    await this.open('This round');
    await (await this.#findInTables(`Debrief of table ${table}`)).click();
    await this.dialog.getByRole('slider').waitFor();
    return this.dialog;
  }

  async closeDialog(): Promise<void> {
    await this.button('Close', this.dialog).click();
  }

  /** With its token, for a page or frame of your own. */
  async projectorUrl(): Promise<string> {
    const link = this.page.getByRole('link', { name: 'Open the projector' });
    return new URL((await link.getAttribute('href')) ?? '', this.page.url()).href;
  }

  async openProjector(): Promise<Page> {
    const opened = this.page.context().waitForEvent('page');
    await this.page.getByRole('link', { name: 'Open the projector' }).click();
    return opened;
  }

  get #roundOver(): Locator {
    return this.page.getByText('Every table has finished');
  }

  /** The list shows a few tables at first. */
  async #findInTables(name: string): Promise<Locator> {
    const tables = this.page.getByRole('region', { name: 'Tables', exact: true });
    const [wanted, more] = [this.button(name), tables.getByRole('button', { name: 'Show more' })];
    await wanted.or(more).first().waitFor();
    while (!(await wanted.isVisible()) && (await more.isVisible())) await more.click();
    return wanted;
  }

  async #fault(
    kind: string,
    where: Where,
    processes: Record<string, ProcessId | undefined>,
    options?: FaultOptions,
  ): Promise<void> {
    await this.open('This round');
    if (typeof where === 'number') await this.project({ table: where });
    await causeFault(this.page, kind, where === 'all', processes, options);
  }
}
