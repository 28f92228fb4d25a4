import type { PayloadOf } from '../../model/kinds';
import type { ProcessId } from '../../model/message';
import { Process } from '../../model/process';
import type { KINDS } from './messages';

export interface RingMemory {
  participant: boolean;
  /** The standing is only shown: no rule depends on it. */
  standing: 'undecided' | 'candidate' | 'non-leader' | 'leader';
}

export type RingMessage = PayloadOf<typeof KINDS>;

export type RingRule =
  | 'start'
  | 'start-participant'
  | 'election-lower'
  | 'election-lower-participant'
  | 'election-higher'
  | 'election-own'
  | 'elected-other'
  | 'elected-own';

/** The simple ring, on which no token is ever dropped. */
export class Ring extends Process<RingMemory, RingMessage, RingRule> {
  protected onStart(): RingRule {
    this.stand();
    return 'start';
  }

  protected onMessage({ kind, id }: RingMessage): RingRule {
    if (kind === 'elected') return this.onElected(id);
    if (id < this.id) return this.onLowerElection();
    return id > this.id ? this.onHigherElection(id) : this.onOwnElection();
  }

  protected onLowerElection(): RingRule {
    // Passing it on would let a weaker id come home, and win.
    this.stand();
    return 'election-lower';
  }

  protected onHigherElection(id: ProcessId): RingRule {
    this.send('next', { kind: 'election', id });
    this.remember({ participant: true, standing: 'non-leader' });
    this.allowNaming(id);
    return 'election-higher';
  }

  protected onOwnElection(): RingRule {
    // Everyone else let it pass, so nobody is stronger. They don't know that yet.
    this.nameLeader(this.id);
    this.send('next', { kind: 'elected', id: this.id });
    this.remember({ participant: false, standing: 'leader' });
    return 'election-own';
  }

  protected onElected(id: ProcessId): RingRule {
    // The winner stops its own announcement, or it would circle for ever.
    if (id === this.id) return 'elected-own';
    this.nameLeader(id);
    this.send('next', { kind: 'elected', id });
    this.remember({ participant: false, standing: 'non-leader' });
    return 'elected-other';
  }

  protected stand(): void {
    this.send('next', { kind: 'election', id: this.id });
    if (!this.memory.participant) this.remember({ participant: true, standing: 'candidate' });
    this.allowNaming(this.id);
  }
}

/**
 * Chang and Roberts: a participant has already sent an id at least as strong as its own.
 * Standing again would elect the same winner twice.
 */
export class ChangRoberts extends Ring {
  protected onStart(): RingRule {
    return this.memory.participant ? 'start-participant' : super.onStart();
  }

  protected onLowerElection(): RingRule {
    return this.memory.participant ? 'election-lower-participant' : super.onLowerElection();
  }
}
