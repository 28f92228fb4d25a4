// The tempting rules. Each differs from Bully in one handler.
import type { ProcessId } from '../../../model/message';
import { withRules } from '../../../model/story';
import type { BullyRule } from '../rules';
import { Bully } from '../rules';
import { bully } from '../variants';

export const crownsItself = withRules(
  bully,
  class extends Bully {
    protected onStart(): BullyRule {
      this.follow(this.id);
      return 'start';
    }
  },
);

export const agreesOnNobody: typeof bully = {
  ...crownsItself,
  init: (self) => ({ ...bully.init(self), leader: null }),
};

export const namesTheNext = withRules(
  bully,
  class extends Bully {
    protected onStart(): BullyRule {
      this.follow(this.memory.coordinator - 1);
      return 'start';
    }
  },
);

export const waitsForAnAnswer = withRules(
  bully,
  class extends Bully {
    protected ask(higher: ProcessId[]): void {
      super.ask(higher);
      this.cancelTimer('election');
    }
  },
);

export const keepsAsking = withRules(
  bully,
  class extends Bully {
    protected onTimeout(): BullyRule {
      this.ask(this.higherIds());
      return 'timeout-asking';
    }
  },
);

export const tellsNobody = withRules(
  bully,
  class extends Bully {
    protected audience(): ProcessId[] {
      return [];
    }
  },
);

export const takesOverSilently = withRules(
  bully,
  class extends Bully {
    protected onElection(): BullyRule {
      if (!this.isElecting()) this.holdElection(this.higherIds());
      return 'election';
    }
  },
);

export const letsTheAskerLead = withRules(
  bully,
  class extends Bully {
    protected onElection(from: ProcessId): BullyRule {
      this.follow(from);
      return 'election';
    }
  },
);

export const stopsAtOk = withRules(
  bully,
  class extends Bully {
    protected onElection(from: ProcessId): BullyRule {
      this.send(from, { kind: 'ok' });
      return 'election';
    }
  },
);

export const trustsAnOk = withRules(
  bully,
  class extends Bully {
    protected onTimeout(): BullyRule {
      return this.memory.phase === 'waiting' ? 'timeout-waiting' : super.onTimeout();
    }
  },
);

export const namesWhoSaidOk = withRules(
  bully,
  class extends Bully {
    protected onTimeout(): BullyRule {
      if (this.memory.phase !== 'waiting') return super.onTimeout();
      // In its scene, that is the next id up.
      this.follow(this.id + 1);
      return 'timeout-waiting';
    }
  },
);

export const returnsQuietly = withRules(
  bully,
  class extends Bully {
    protected onRecover(): BullyRule {
      return 'recover';
    }
  },
);

export const carriesOnLeading = withRules(
  bully,
  class extends Bully {
    protected onRecover(): BullyRule {
      this.follow(this.id);
      return 'recover';
    }
  },
);
