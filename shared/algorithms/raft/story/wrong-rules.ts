// The tempting rules. Each differs from Raft in one place.
import type { ProcessId } from '../../../model/message';
import { withRules } from '../../../model/story';
import type { RaftMessage, RaftRule } from '../rules';
import { Raft } from '../rules';
import { raft } from '../variants';

export const needsEveryVote = withRules(
  raft,
  class extends Raft {
    protected onVote(voter: ProcessId): RaftRule {
      const votes = [...this.memory.votes, voter];
      if (votes.length === this.self.processes.length) return super.onVote(voter);
      this.remember({ votes });
      return 'vote';
    }
  },
);

/** A candidate learns whom it can reach by waiting for its timer. */
export const needsThoseInReach = withRules(
  raft,
  class extends Raft {
    protected onVote(voter: ProcessId): RaftRule {
      this.remember({ votes: [...this.memory.votes, voter] });
      return 'vote';
    }

    protected onTimeout(): RaftRule {
      if (this.memory.role !== 'candidate') return super.onTimeout();
      this.remember({ role: 'leader' });
      this.nameLeader(this.id);
      this.beat();
      return 'majority';
    }
  },
);

export const announcesOnce = withRules(
  raft,
  class extends Raft {
    protected beat(): void {
      super.beat();
      this.cancelTimer('heartbeat');
    }
  },
);

export const switchesItsVote = withRules(
  raft,
  class extends Raft {
    protected onRequestVote(candidate: ProcessId): RaftRule {
      if (this.memory.role === 'follower') this.remember({ votedFor: null });
      return super.onRequestVote(candidate);
    }
  },
);

export const standsInTheSameTerm = withRules(
  raft,
  class extends Raft {
    protected onTimeout(): RaftRule {
      if (this.memory.role !== 'leader') this.remember({ term: this.memory.term - 1 });
      return super.onTimeout();
    }
  },
);

export const waitsForTheLeader = withRules(
  raft,
  class extends Raft {
    protected onTimeout(): RaftRule {
      return this.memory.role === 'leader' ? super.onTimeout() : 'ignore';
    }
  },
);

export const followsAnOldLeader = withRules(
  raft,
  class extends Raft {
    protected onMessage(message: RaftMessage, from: ProcessId): RaftRule {
      const { kind, term } = message;
      if (kind === 'heartbeat' && term < this.memory.term)
        this.remember({ term, role: 'follower' });
      return super.onMessage(message, from);
    }
  },
);

export const keepsItsCrown = withRules(
  raft,
  class extends Raft {
    protected onMessage(message: RaftMessage, from: ProcessId): RaftRule {
      const isDeposed = this.memory.role === 'leader' && message.term > this.memory.term;
      return isDeposed ? 'ignore' : super.onMessage(message, from);
    }
  },
);

export const standsWhenDeposed = withRules(
  raft,
  class extends Raft {
    protected onMessage(message: RaftMessage, from: ProcessId): RaftRule {
      const rule = super.onMessage(message, from);
      return rule === 'step-down' ? this.onStart() : rule;
    }
  },
);

/** With every entry of one term, only their lengths tell logs apart. */
export const prefersTheLongerLog: typeof raft = {
  ...raft,
  react(self, memory, input) {
    const logs = Object.entries(self.settings.logs ?? {}).map(([id, log]) => [
      id,
      log.map(() => 1),
    ]);
    const settings = { ...self.settings, logs: Object.fromEntries(logs) };
    return raft.react({ ...self, settings }, memory, input);
  },
};
