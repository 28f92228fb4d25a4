import type { Browser, BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import type { Language, Localized } from '../../shared/model/language';
import type { ProcessId } from '../../shared/model/message';
import type { LectureConsole, PhaseName } from '../../shared/protocol';
import { randomOrder } from '../../shared/sim/simulate';
import type { RunningServer } from '../support/server';
import { closeAll, SocketStudent, SocketTeacher } from '../support/socket-client';
import type { Onlooker } from './onlooker';
import type { Player } from './players';
import { isPhone } from './players';
import { StudentPhone } from './student';
import { Table } from './table';
import type { LectureChoice, RoundChoice } from './teacher';
import { Teacher } from './teacher';

export const PHONE = { width: 360, height: 740 };
export const PROJECTOR = { width: 1024, height: 768 };
const LAPTOP = { width: 1280, height: 800 };

/** The phases that take many presses, and can be skipped. */
const LONG: PhaseName[] = ['story', 'replay', 'solution', 'answers'];
const TIMEOUT_MS = 60_000;
const LOCALES: Localized = { en: 'en-US', es: 'es-ES', pt: 'pt-BR' };
const STUDENT: Localized = { en: 'Student', es: 'Estudiante', pt: 'Estudante' };

export interface Venue {
  browser: Browser;
  server: Pick<RunningServer, 'url' | 'browserUrl'>;
  /** Of the phones and the projector. The console stays in English. */
  language?: Language;
  /** Picks a random legal order of play. Without one, the default order. */
  seed?: number;
  onlooker?: Onlooker;
  /** For the phones and the projector. */
  screens?: BrowserContextOptions;
}

/** A room with its console, its projector and its students, each in a browser of their own. */
export class Classroom {
  readonly #players: Player[] = [];
  readonly #tables = new Map<number, Table>();

  private constructor(
    private readonly venue: Venue,
    readonly teacher: Teacher,
    readonly projector: Page,
    /** Only ever reads: who sits where, and the run files. */
    private readonly observer: SocketTeacher,
  ) {}

  /** Opens a room from the home page, with no idle clock: scripted students may be kept waiting. */
  static async host(venue: Venue, choice: RoundChoice | LectureChoice = {}): Promise<Classroom> {
    const laptop = await newBrowser(venue, { viewport: LAPTOP, locale: LOCALES.en });
    const teacher = await Teacher.host(await laptop.newPage(), choice);
    await teacher.configure({ idleSeconds: null, botPaceMs: 0 });
    const projector = await openScreen(venue, 'projector');
    await projector.goto(await teacher.projectorUrl());
    const links = { code: teacher.code, teacherUrl: teacher.page.url() };
    return new Classroom(venue, teacher, projector, new SocketTeacher(venue.server.url, links));
  }

  get phones(): StudentPhone[] {
    return this.#players.filter(isPhone);
  }

  get tables(): Table[] {
    return [...this.#tables.values()];
  }

  /** The first table, where those who joined first sit. */
  get table(): Table {
    const [first] = this.tables;
    if (!first) throw new Error('The round has not started');
    return first;
  }

  /** Students join one after another, each on a phone. */
  async join(count = 1): Promise<void> {
    const { onlooker } = this.venue;
    for (let joined = 0; joined < count; joined += 1) {
      const page = await openScreen(this.venue, 'phone');
      const phone: StudentPhone = new StudentPhone(page, async (control) => {
        // Nobody wants to watch a form being filled in.
        if (this.#players.includes(phone)) await onlooker?.beforeTap(control);
        await control.click();
      });
      await phone.join(`join/${this.teacher.code}`, { name: this.#nameAt(this.#players.length) });
      this.#players.push(phone);
    }
    await this.#findSeats();
  }

  /** More students join, with no browser: they send what a phone would send. */
  async joinCrowd(count: number): Promise<void> {
    for (let joined = 0; joined < count; joined += 1) {
      const student = new SocketStudent(this.observer, this.#nameAt(this.#players.length));
      this.#players.push(student);
      await student.join();
    }
    await this.#findSeats();
  }

  /** Starts the upcoming round, and goes past any predictions to its play. */
  async start(): Promise<void> {
    await this.teacher.start();
    if ((await this.hall()).place.at === 'predict') await this.teacher.next();
    await this.hall();
    this.#tables.clear();
    await this.#findSeats();
  }

  /**
   * Presses Next until the lecture is at that phase, of this round or a later one. On the way it
   * skips the rest of any story, replay or answers.
   */
  async nextUntil(wanted: PhaseName): Promise<void> {
    let { place, screen } = await this.hall();
    do {
      if (!place.next) throw new Error(`The lecture ended before it came to "${wanted}"`);
      const skips = place.next.to === screen.at && screen.at !== wanted && LONG.includes(screen.at);
      await (skips ? this.teacher.skip() : this.teacher.next());
      ({ place, screen } = await this.hall());
    } while (place.at !== wanted);
    if (wanted !== 'play' && wanted !== 'predict') return;
    this.#tables.clear();
    await this.#findSeats();
  }

  async close(): Promise<void> {
    closeAll(this.observer, ...this.#players.flatMap((player) => (isPhone(player) ? [] : player)));
    const pages = [this.teacher.page, this.projector, ...this.phones.map(({ page }) => page)];
    await Promise.all(pages.map((page) => page.context().close()));
  }

  /** The lecture, once the observer has caught up with the console. */
  async hall(): Promise<LectureConsole> {
    const presses = await this.teacher.presses();
    return this.observer.sees(
      'the press is shown',
      ({ delivery }) => delivery.place.presses >= presses && delivery,
    );
  }

  #nameAt(index: number): string {
    return `${STUDENT[this.venue.language ?? 'en']} ${index + 1}`;
  }

  async #findSeats(): Promise<void> {
    const { students, delivery } = await this.observer.sees('everyone has joined', (view) => {
      return view.students.length === this.#players.length && view;
    });
    const { seed, onlooker } = this.venue;
    for (const number of delivery.tables.map((table) => table.number)) {
      if (this.#tables.has(number)) continue;
      const order = seed === undefined ? undefined : randomOrder(seed + number - 1);
      const watched = this.#tables.size === 0 ? onlooker : undefined;
      this.#tables.set(number, new Table(number, this.observer, order, watched));
    }
    this.#players.forEach((player, index) => {
      const { table, process } = students.find(({ name }) => name === this.#nameAt(index)) ?? {};
      if (table !== undefined && process !== undefined) this.#seat(player, table, process);
    });
  }

  #seat(player: Player, table: number, process: ProcessId): void {
    this.#tables.get(table)?.players.set(process, player);
  }
}

async function newBrowser(venue: Venue, options: BrowserContextOptions): Promise<BrowserContext> {
  const context = await venue.browser.newContext({ baseURL: venue.server.browserUrl, ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  return context;
}

export async function openScreen(venue: Venue, screen: 'projector' | 'phone'): Promise<Page> {
  const context = await newBrowser(venue, {
    viewport: screen === 'phone' ? PHONE : PROJECTOR,
    locale: LOCALES[venue.language ?? 'en'],
    ...venue.screens,
  });
  const page = await context.newPage();
  await venue.onlooker?.opened(page, screen);
  return page;
}
