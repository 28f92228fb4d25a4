import type { Locator, Page } from '@playwright/test';
import type { Language, Localized } from '../../shared/model/language';
import type { Move, Step } from '../../shared/model/run-file';
import { narrate } from '../../shared/referee/narration';
import type { Run } from '../../shared/referee/run';
import { replayRunFile, toRunFile } from '../../shared/referee/run';
import { soleTimeline } from '../../shared/referee/timeline';
import type { Onlooker } from '../driver/onlooker';
import type { Pace } from './stage/pace';
import type { Stage } from './stage/stage';

const TAP_MS = 900;
const AFTER_MOVE_MS = 900;

/** Shows and tells what the driver does. Without a stage, it only prints the captions. */
export class Narrator implements Onlooker {
  constructor(
    private readonly language: Language,
    readonly pace: Pace,
    protected readonly stage?: Stage,
  ) {}

  async say(text: string | Localized): Promise<void> {
    const caption = typeof text === 'string' ? text : text[this.language];
    await this.stage?.caption(caption);
    console.log(caption);
    await this.pace.read(caption);
  }

  /** Tells a step that is about to be made, in the debrief's own words. */
  async tell(run: Run, step: Step): Promise<void> {
    const file = toRunFile(run);
    const after = replayRunFile(run.world.algorithm, { ...file, steps: [...file.steps, step] });
    await this.say(narrate(soleTimeline(after), after.records.length, this.language).text);
  }

  async opened(page: Page, screen: 'projector' | 'phone'): Promise<void> {
    await this.stage?.mirror(page, screen);
  }

  async beforeTap(control: Locator): Promise<void> {
    await this.stage?.showTap(control, this.pace.scaled(TAP_MS));
    // The finger is at its lowest three quarters of the way through.
    await this.pace.wait(0.75 * TAP_MS);
  }

  async turnTo(phone: Page): Promise<void> {
    await this.stage?.takeInHand(phone);
  }

  async beforeMove(run: Run, move: Move, phone: Page | undefined): Promise<void> {
    if (phone) await this.turnTo(phone);
    await this.tell(run, move);
  }

  afterMove(): Promise<void> {
    return this.pace.wait(AFTER_MOVE_MS);
  }
}
