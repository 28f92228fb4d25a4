import type { ProcessId } from '../../model/message';
import type { BullyRule } from './rules';
import { Bully } from './rules';

/** Coulouris et al.: whoever notices the failure does not ask the coordinator that it suspects. */
export class CoulourisBully extends Bully {
  protected onStart(): BullyRule {
    if (this.isElecting()) return 'start-busy';
    // This saves a timeout, but crowns a second leader if the suspicion is wrong.
    this.holdElection(this.higherIds().filter((id) => id !== this.memory.coordinator));
    return 'start';
  }
}

/** The winner tells the higher ids too, in case one of them has come back. */
class BullyThatTellsAll extends Bully {
  protected audience(): ProcessId[] {
    return this.self.processes.filter((id) => id !== this.id);
  }
}

/** Tanenbaum and van Steen: even with nobody to ask, wait for the timer before announcing. */
export class TanenbaumBully extends BullyThatTellsAll {
  protected holdElection(higher: ProcessId[]): void {
    // The wait lets one announcement serve all the Elections that are on their way.
    this.ask(higher);
  }
}

/** The four steps read literally: every Election starts another election. */
export class RestartingBully extends BullyThatTellsAll {
  protected onElection(from: ProcessId): BullyRule {
    this.send(from, { kind: 'ok' });
    this.holdElection(this.higherIds());
    return 'election';
  }
}
