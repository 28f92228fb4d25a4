// The tempting rules. Each differs from Chang and Roberts's in one handler.
import type { ProcessId } from '../../../model/message';
import { withRules } from '../../../model/story';
import type { RingMessage, RingRule } from '../rules';
import { ChangRoberts, Ring } from '../rules';
import { ringChangRoberts as ring } from '../variants';

export const crownsItself = withRules(
  ring,
  class extends ChangRoberts {
    protected onStart(): RingRule {
      this.nameLeader(this.id);
      return 'start';
    }
  },
);

export const waitsForAnother = withRules(
  ring,
  class extends ChangRoberts {
    protected onStart(): RingRule {
      return 'start';
    }
  },
);

/** It drops no token, since that rule is invented later. */
export const replacesAHigherId = withRules(
  ring,
  class extends Ring {
    protected onHigherElection(): RingRule {
      this.stand();
      return 'election-higher';
    }
  },
);

export const namesAHigherId = withRules(
  ring,
  class extends ChangRoberts {
    protected onHigherElection(id: ProcessId): RingRule {
      this.nameLeader(id);
      return 'election-higher';
    }
  },
);

export const dropsALowerId = withRules(
  ring,
  class extends ChangRoberts {
    protected onLowerElection(): RingRule {
      return 'election-lower';
    }
  },
);

export const passesALowerId = withRules(
  ring,
  class extends ChangRoberts {
    protected onMessage(message: RingMessage): RingRule {
      const isLower = message.kind === 'election' && message.id < this.id;
      return isLower ? this.onHigherElection(message.id) : super.onMessage(message);
    }
  },
);

export const passesItsOwnId = withRules(
  ring,
  class extends ChangRoberts {
    protected onOwnElection(): RingRule {
      this.stand();
      return 'election-own';
    }
  },
);

export const winsQuietly = withRules(
  ring,
  class extends ChangRoberts {
    protected onOwnElection(): RingRule {
      this.nameLeader(this.id);
      return 'election-own';
    }
  },
);

export const neverEndsTheLap = withRules(
  ring,
  class extends ChangRoberts {
    protected onElected(id: ProcessId): RingRule {
      if (id === this.id) this.send('next', { kind: 'elected', id });
      return super.onElected(id);
    }
  },
);
