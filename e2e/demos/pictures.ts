import type { Locator, Page } from '@playwright/test';
import { join } from 'node:path';
import type { Move } from '../../shared/model/run-file';
import type { Run } from '../../shared/referee/run';
import { NAMES } from '../driver/student-names';
import { PROJECT } from '../support/project-copy';
import { Narrator } from './narrator';
import { perform } from './perform';
import { bully } from './shipped/bully';
import { lecture } from './shipped/lecture';
import { mistake } from './shipped/mistake';
import type { Demo } from './show';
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
    await this.stage.page.waitForTimeout(SETTLE_MS);
    const path = join(PROJECT, 'docs/pictures', this.picture.file);
    await this.stage.page.screenshot({ path, quality: 85 });
  }
}

for (const picture of PICTURES) {
  let photographer: Photographer | undefined;
  await perform(
    async (show) => {
      await picture.demo(show);
      if (picture.move === undefined) await photographer?.shoot();
    },
    { language: 'en', speed: Infinity, headless: true },
    (pace, stage) => (photographer = new Photographer(pace, stage, picture)),
  );
}
