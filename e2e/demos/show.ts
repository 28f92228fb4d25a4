import type { Page } from '@playwright/test';
import { expect } from '@playwright/test';
import { READ_COURSE } from '../../shared/classroom/courses';
import type { Localized } from '../../shared/model/language';
import type { Settings } from '../../shared/protocol';
import { ROOM_LIMITS } from '../../shared/protocol';
import { describeRunOutcome } from '../../shared/referee/findings';
import { timelineOf } from '../../shared/referee/timeline';
import type { Outcome } from '../../shared/sim/result';
import { outcomeOf } from '../../shared/sim/result';
import type { RoundDetails } from '../../shared/teaching/rounds/election/details';
import { detailsOf } from '../../shared/teaching/rounds/election/details';
import type { ElectionRound } from '../../shared/teaching/rounds/election/round';
import { splitEvenly } from '../../shared/teaching/seats';
import type { RoundChoice, Venue } from '../driver';
import { Classroom } from '../driver';
import { openScreen } from '../driver/classroom';
import { DEBRIEF } from './captions';
import type { Narrator } from './narrator';
import type { DemoOptions } from './options';
import { DemoRefused } from './options';

export type Demo = (show: Show) => Promise<void>;

export interface Opening extends RoundChoice {
  /** By default 5, or as near to it as the lesson or scenario allows. */
  students?: number;
  /** By default everyone sits at one table. */
  tableSize?: number;
}

/** As many as the stage has room for. */
const MOST_PHONES = 12;
const MOST_STUDENTS = 300;
const TABLE_OF_LECTURE = 5;
const REPLAY_STEP_MS = 2_500;
export const LOOK_MS = 6_000;

/** What a demo's script works with: the driver, and an audience to tell things to. */
export class Show {
  readonly #rooms: Classroom[] = [];

  constructor(
    private readonly venue: Venue,
    readonly narrator: Narrator,
    readonly options: DemoOptions,
  ) {}

  say(text: string | Localized): Promise<void> {
    return this.narrator.say(text);
  }

  /** Opens a room, lets the students in, and starts. The command line's options go before `opening`. */
  async start(opening: Opening): Promise<Classroom> {
    const { students: usual, tableSize: wished, ...choice } = opening;
    const { variant = choice.algorithm } = this.options;
    const scenario = choice.scenario && {
      ...choice.scenario,
      algorithm: variant ?? choice.scenario.algorithm,
    };
    const { seats, lesson } = electionOf({ ...choice, scenario, algorithm: variant });
    const { min, max } = seats;
    const students = this.options.students ?? usual ?? Math.min(max, Math.max(min, 5));
    requireBetween(students, wished ? 2 * wished : min, wished ? MOST_STUDENTS : max);
    const tableSize = wished ?? students;

    const room = await Classroom.host(
      { ...this.venue, onlooker: this.narrator },
      scenario ? { ...choice, scenario } : { ...choice, algorithm: variant },
    );
    this.#rooms.push(room);
    await room.teacher.configure(scenario ? { seminar: true } : seatingFor(tableSize));
    const [firstTable = []] = splitEvenly(Array.from({ length: students }), tableSize);
    const phones = Math.min(MOST_PHONES, firstTable.length);
    await room.join(phones);
    await room.joinCrowd(students - phones);
    await room.start();
    if (lesson?.briefing) await this.say(lesson.briefing);
    return room;
  }

  /** Opens a ready lecture for one table of five. Go on with `room.nextUntil('play')`. */
  async openLecture(lecture: string): Promise<Classroom> {
    if (this.options.variant)
      throw new DemoRefused('This demo plays the lecture’s own algorithms.');
    requireBetween(this.options.students ?? TABLE_OF_LECTURE, TABLE_OF_LECTURE, TABLE_OF_LECTURE);
    const room = await Classroom.host({ ...this.venue, onlooker: this.narrator }, { lecture });
    this.#rooms.push(room);
    await room.join(TABLE_OF_LECTURE);
    return room;
  }

  /** A page with no room, in the projector's place. */
  openPage(): Promise<Page> {
    return openScreen({ ...this.venue, onlooker: this.narrator }, 'projector');
  }

  /** Says how the first table ended. Fails unless it is this way, on the server and on every phone. */
  async ends(room: Classroom, outcome: Outcome): Promise<void> {
    const run = await room.table.run();
    expect(outcomeOf(run.world), 'how the run ended').toBe(outcome);
    // Where the table is asked what happened, its phones are not told until the teacher goes on.
    const { tables, place } = await room.hall();
    if (place.phases.includes('talk') && tables[0]?.status !== 'over') {
      await room.teacher.goTo(place.phases.includes('reveal') ? 'Reveal' : 'Replay');
    }
    const said = describeRunOutcome(run)[this.options.language];
    for (const { page } of room.phones) await page.getByText(said).first().waitFor();
    await this.say(`${said}.`);
  }

  /** Opens the replay on a phone and the projector, at any first mistake, and clicks a few steps on. */
  async debrief(room: Classroom, text: string | Localized = DEBRIEF, steps = 4): Promise<void> {
    const [mistake = 1] = timelineOf(await room.table.run()).mistakes;
    await room.teacher.goTo('Replay');
    await room.projector.getByRole('slider').fill(`${mistake}`);
    await this.say(text);
    await room.phones[0]?.openReplay();
    await room.phones[0]?.page.getByRole('slider').waitFor();
    await this.narrator.pace.hold(LOOK_MS);
    for (let step = 0; step < steps; step += 1) {
      await room.projector.keyboard.press('PageDown');
      await this.narrator.pace.hold(REPLAY_STEP_MS);
    }
  }

  async close(): Promise<void> {
    for (const room of this.#rooms) await room.close();
  }
}

function electionOf({
  scenario,
  lesson = 'coordinator-crashed',
  algorithm,
}: RoundChoice): RoundDetails {
  const course = READ_COURSE.work({ round: scenario ? { scenario } : { lesson, algorithm } });
  if ('code' in course) throw new DemoRefused(course.detail ?? course.code);
  return detailsOf(course.rounds[0] as ElectionRound);
}

function seatingFor(tableSize: number): Partial<Settings> {
  const { minTableSize, maxTableSize } = ROOM_LIMITS;
  if (tableSize > maxTableSize) return { seminar: true };
  return { tableSize: Math.max(minTableSize, tableSize) };
}

function requireBetween(students: number, least: number, most: number): void {
  if (students >= least && students <= most) return;
  const range = least === most ? `${least}` : `from ${least} to ${most}`;
  throw new DemoRefused(`This demo takes ${range} students.`);
}
