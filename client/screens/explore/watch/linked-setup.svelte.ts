import { InvalidFile } from '../../../../shared/model/schema';
import { freshRandom } from '../../../lib/fresh-random';
import { pageQuery } from '../query';
import { readSetupQuery, UnreadableLink } from './read-link';
import type { Setup } from './setup';
import { openingSetup } from './setup';
import { setupLink } from './setup-link';

/** The set-up on the screen, kept in step with the address bar. */
export class LinkedSetup {
  setup = $state.raw(openingSetup('ring', freshRandom()));
  /** Why the address could not be read. The address then stays as it is, to be mended. */
  problem = $state.raw<UnreadableLink | InvalidFile>();

  constructor() {
    this.read();
  }

  read(): void {
    try {
      this.edit(readSetupQuery(pageQuery(), freshRandom()));
    } catch (error) {
      if (!(error instanceof UnreadableLink || error instanceof InvalidFile)) throw error;
      this.problem = error;
    }
  }

  edit(setup: Setup): void {
    this.setup = setup;
    this.problem = undefined;
    history.replaceState(null, '', setupLink(setup));
  }

  /** Replaces the set-up wholesale, leaving the old one for the Back button. */
  open(setup: Setup): void {
    history.pushState(null, '', location.href);
    this.edit(setup);
  }
}
