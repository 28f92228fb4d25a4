import type { Locator, Page } from '@playwright/test';
import { join } from 'node:path';
import type { Move } from '../../shared/model/run-file';
import type { Run } from '../../shared/referee/run';
import { nextInput } from '../../shared/sim/simulate';
import { choicesAt, storyNamed } from '../../shared/teaching/stories';
import { NAMES } from '../driver/student-names';
import { PROJECT } from '../support/project-copy';
import { Narrator } from './narrator';
import { perform } from './perform';
import { bully } from './shipped/bully';
import { lecture } from './shipped/lecture';
import { mistake } from './shipped/mistake';
import type { Demo, Show } from './show';
import type { Pace } from './stage/pace';
import type { Stage } from './stage/stage';

interface Picture {
  file: string;
  demo: Demo;
  /** Taken when this move is ready to send. Without one, at the end. */
  move?: number;
}

const PICTURES: Picture[] = [
  { file: 'election.jpg', demo: bully, move: 3 },
  { file: 'debrief.jpg', demo: mistake },
  { file: 'lecture.jpg', demo: lecture },
];

/** For messages to arrive, and their pictures to reach the stage. */
const SETTLE_MS = 2_500;

/** Small enough to keep in the repository. */
const STAGE_PICTURE = { width: 1440, height: 810 };
const QUALITY = 75;

const OPTIONS = { language: 'en', speed: Infinity, headless: true } as const;

async function save(page: Page, file: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: join(PROJECT, 'docs/pictures', file), quality: QUALITY });
}

/** Single screens of a first class, for the lecturer's guide. */
async function firstClass(show: Show): Promise<void> {
  const door = await show.openPage();
  await door.goto('teach');
  await save(door, 'teach.jpg');

  const room = await show.openLecture('bully-and-the-ring');
  const { teacher, projector, phones } = room;
  for (;;) {
    const { screen } = await room.hall();
    if (screen.at === 'story' && choicesAt(storyNamed(screen.story), screen.place)) break;
    await teacher.next();
  }
  for (const [seat, phone] of phones.entries()) await phone.vote(seat % 2);
  await teacher.next();
  await save(projector, 'story.jpg');

  await room.nextUntil('play');
  await room.table.play({ moves: 1 });
  const next = nextInput((await room.table.run()).world);
  if (!next) throw new Error('The election is over after one move');
  await save(room.table.phone(next.process).page, 'phone.jpg');
  await teacher.open('This round');
  await save(teacher.page, 'console.jpg');
}

class Photographer extends Narrator {
  #move = 0;

  constructor(
    pace: Pace,
    protected override readonly stage: Stage,
    private readonly picture: Picture,
  ) {
    super('en', pace, stage);
  }

  override beforeMove(run: Run, move: Move, phone: Page | undefined): Promise<void> {
    this.#move += 1;
    return super.beforeMove(run, move, phone);
  }

  override async beforeTap(control: Locator): Promise<void> {
    await super.beforeTap(control);
    const sending = NAMES.send.test(await control.innerText());
    if (sending && this.#move === this.picture.move) await this.shoot();
  }

  async shoot(): Promise<void> {
    await this.stage.page.setViewportSize(STAGE_PICTURE);
    await save(this.stage.page, this.picture.file);
  }
}

await perform(firstClass, OPTIONS);
for (const picture of PICTURES) {
  let photographer: Photographer | undefined;
  await perform(
    async (show) => {
      await picture.demo(show);
      if (picture.move === undefined) await photographer?.shoot();
    },
    OPTIONS,
    (pace, stage) => (photographer = new Photographer(pace, stage, picture)),
  );
}
