import type { Locator, Page } from '@playwright/test';
import type { Move } from '../../shared/model/run-file';
import type { Run } from '../../shared/referee/run';

/** Told what the driver is about to do, and waited for. This is how a demo shows and paces it. */
export interface Onlooker {
  opened(page: Page, screen: 'projector' | 'phone'): Promise<void>;
  beforeTap(control: Locator): Promise<void>;
  beforeMove(run: Run, move: Move, phone: Page | undefined): Promise<void>;
  afterMove(): Promise<void>;
}
