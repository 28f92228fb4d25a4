import type { Locator, Page } from '@playwright/test';
import type { ProcessId } from '../../shared/model/message';
import type { Mode } from '../../shared/model/run-file';
import type { Scenario } from '../../shared/model/scenario';
import type { ProjectorSettings, Settings } from '../../shared/protocol';
import { READY_COURSES } from '../../shared/teaching/course/ready';
import type { FaultOptions } from './teacher-forms';
import {
  causeFault,
  enter,
  isPuzzlePlanned,
  pickLesson,
  pressNext,
  setRoundOptions,
  select,
  tick,
  useScenario,
} from './teacher-forms';

export interface LessonChoice {
  /** A lesson's id. The default is the first lesson. */
  lesson?: string;
  /** A variant's name, such as `bully-tanenbaum`. */
  algorithm?: string;
}

export interface RoundChoice extends LessonChoice {
  /** Played instead of a lesson. */
  scenario?: Scenario;
  mode?: Mode;
  predictions?: boolean;
  /** Each table draws its own set-up. A lesson that the driver picks has one for all. */
  vary?: boolean;
  closedBook?: boolean;
  traitor?: boolean;
}

/** A ready lecture, by its id. */
export interface LectureChoice {
  lecture: string;
}

/** The table on the projector, unless another is given. */
export type Where = number | 'all' | undefined;

type Tab = 'This round' | 'Next round' | 'Students' | 'Results' | 'Settings';

const MODE_NAMES: Record<Mode, string> = { guided: 'Guided', consequences: 'Consequences' };

/** The teacher's console, in English, worked through its real controls. */
export class Teacher {
  constructor(
    readonly page: Page,
    readonly code: string,
  ) {}

  /** Opens a room from the home page. `page` needs a `baseURL`, and a laptop's width. */
  static async host(page: Page, choice: RoundChoice | LectureChoice = {}): Promise<Teacher> {
    await page.goto('./');
    if ('lecture' in choice) {
      const ready = READY_COURSES.find(({ id }) => id === choice.lecture);
      if (!ready) throw new Error(`There is no ready lecture "${choice.lecture}"`);
      return Teacher.#enter(page, ready.title.en);
    }
    const { lesson, algorithm, ...rest } = choice;
    await pickLesson(page, lesson, algorithm);
    const teacher = await Teacher.#enter(page, 'Open a room');
    await teacher.plan({ vary: false, ...rest });
    return teacher;
  }

  static async #enter(page: Page, button: string): Promise<Teacher> {
    await page.getByRole('button', { name: button }).click();
    await page.waitForURL(/\/teach\//);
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

  /** Sets up the next round. What is left out stays as it is. */
  async plan(choice: RoundChoice): Promise<void> {
    const { lesson, algorithm, scenario, mode, predictions } = choice;
    await this.#openRoundOptions();
    await pickLesson(this.page, lesson, algorithm);
    if (scenario) await useScenario(this.page, scenario);
    if (await isPuzzlePlanned(this.page)) return;
    if (mode) await this.page.getByRole('radio', { name: MODE_NAMES[mode] }).check();
    await setRoundOptions(this.page, { vary: lesson ? false : undefined, ...choice });
    await tick(this.page, 'Ask everyone to predict', predictions);
  }

  async configure(settings: Partial<Settings>): Promise<void> {
    const { seating, tableSize, ...others } = settings;
    if (seating || tableSize) await this.open('Next round');
    if ((seating || tableSize) && !(await isPuzzlePlanned(this.page))) {
      if (seating) await select(this.page, 'Seating').selectOption(seating);
      if (tableSize) await select(this.page, 'Table size').selectOption(`${tableSize}`);
    }
    if (Object.keys(others).length === 0) return;

    const { idleSeconds, botPaceMs } = others;
    await this.open('Settings');
    if (idleSeconds !== undefined)
      await tick(this.page, 'for an idle student', idleSeconds !== null);
    if (idleSeconds) await enter(this.page, 'Seconds before a bot answers', idleSeconds);
    if (botPaceMs !== undefined) await enter(this.page, 'Seconds between', botPaceMs / 1000);
    await tick(this.page, 'each table goes on', others.selfPaced);
    await tick(this.page, 'Ask for a student number', others.askStudentNumber);
    await tick(this.page, 'Lock the room', others.locked);
  }

  async waitForStudents(count: number): Promise<void> {
    await this.page.getByRole('tab', { name: `Students (${count})` }).waitFor();
  }

  /** Starts the planned round, and closes one that is still being played. */
  async start(): Promise<void> {
    await this.#openRoundOptions();
    await this.button('Start').click();
    const goOn = this.button('Close it and go on');
    const started = this.page.getByRole('tab', { name: 'This round', selected: true });
    await goOn.or(started).waitFor();
    if (await goOn.isVisible()) await goOn.click();
    await started.waitFor();
  }

  /** Takes the lecture's next step, though tables may still be playing. */
  next(): Promise<void> {
    return pressNext(this.page);
  }

  /** Of the course, by its title. */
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
    // A puzzle has no bots.
    if (await this.page.getByRole('heading', { name: /^Solved by/ }).isVisible())
      return this.closeRound();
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

  async closeRound(): Promise<void> {
    await this.openMoreControls();
    await this.button('Close the round').click();
    await this.button('Close the round', this.dialog).click();
    await this.page.getByText('The round is closed').waitFor();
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

  async project({ table, show, names, reveal }: Partial<ProjectorSettings>): Promise<void> {
    const roundTab = this.page.getByRole('tab', { name: 'This round' });
    await ((await roundTab.isVisible()) ? this.openMoreControls() : this.open('Settings'));
    if (table) {
      const shown = this.page.getByRole('heading', { name: `Table ${table} · On the projector` });
      if (!(await shown.isVisible()))
        await select(this.page, 'Projected table').selectOption(`${table}`);
      await shown.waitFor();
    }
    if (show) await select(this.page, 'The projector shows').selectOption(show);
    await tick(this.page, 'Show names', names);
    await tick(this.page, 'Reveal who is down', reveal);
  }

  /** Returns the dialog that holds it. */
  async openDebrief(table?: number): Promise<Locator> {
    await this.open('This round');
    const more = this.page
      .getByRole('region', { name: 'Tables', exact: true })
      .getByRole('button', { name: 'Show more' });
    const opener = this.button(table ? `Debrief of table ${table}` : 'Open the debrief');
    await opener.or(more).first().waitFor();
    while (!(await opener.isVisible())) await more.click();
    await opener.click();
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
    return this.page.getByText(/The round is (over|closed)/);
  }

  async #openRoundOptions(): Promise<void> {
    await this.open('Next round');
    await this.button('See the rules').waitFor();
    if (!(await this.button('Start').isVisible()))
      await this.page.getByText('Change the next round').click();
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
