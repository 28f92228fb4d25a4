import type { PayloadOf } from '../../model/kinds';
import type { ProcessId, Side } from '../../model/message';
import { oppositeSide } from '../../model/message';
import { Process } from '../../model/process';
import type { KINDS } from './messages';

export interface ProbingMemory {
  /** How far its probes go; null until it stands. */
  reach: number | null;
  /** The side that has replied at this reach, while the other has not. */
  replied: Side | null;
  won: boolean;
}

export type ProbingMessage = PayloadOf<typeof KINDS>;

export type ProbingRule =
  | 'start'
  | 'start-stood'
  | 'probe-lower'
  | 'probe-lower-stood'
  | 'probe-onward'
  | 'probe-last-hop'
  | 'probe-own'
  | 'probe-own-again'
  | 'reply-other'
  | 'reply-first'
  | 'reply-both'
  | 'reply-stray'
  | 'elected-other'
  | 'elected-own';

/** Only forged Replies can drive a reach this far, and beyond it numbers stop being exact. */
const LONGEST_REACH = 2 ** 52;

/** Hirschberg and Sinclair: be the highest within 1 hop, then 2, then 4, until that is everyone. */
export class HirschbergSinclair extends Process<ProbingMemory, ProbingMessage, ProbingRule> {
  protected onStart(): ProbingRule {
    if (this.memory.reach !== null) return 'start-stood';
    this.probe(1);
    return 'start';
  }

  protected onMessage(message: ProbingMessage, _from: ProcessId, side: Side): ProbingRule {
    if (message.kind === 'probe') return this.onProbe(message.id, message.hops, side);
    if (message.kind === 'reply') return this.onReply(message.id, side);
    return this.onElected(message.id, side);
  }

  private onProbe(id: ProcessId, hops: number, side: Side): ProbingRule {
    if (id === this.id) return this.onOwnProbe();
    if (id < this.id) {
      // Swallowing it ends that candidacy, so somebody stronger must be standing.
      if (this.memory.reach !== null) return 'probe-lower-stood';
      this.probe(1);
      return 'probe-lower';
    }
    if (hops > 1) {
      this.send(oppositeSide(side), { kind: 'probe', id, hops: hops - 1 });
      return 'probe-onward';
    }
    // Turning back here is what keeps a loser's probes from going all the way round.
    this.send(side, { kind: 'reply', id });
    return 'probe-last-hop';
  }

  private onOwnProbe(): ProbingRule {
    // Both probes come home. Announcing for each would cost a second lap.
    if (this.memory.won) return 'probe-own-again';
    this.remember({ won: true });
    this.nameLeader(this.id);
    this.send('next', { kind: 'elected', id: this.id });
    return 'probe-own';
  }

  private onReply(id: ProcessId, side: Side): ProbingRule {
    if (id !== this.id) {
      this.send(oppositeSide(side), { kind: 'reply', id });
      return 'reply-other';
    }
    const { reach, replied, won } = this.memory;
    if (reach === null || won) return 'reply-stray';
    if (replied !== oppositeSide(side)) {
      // Someone stronger may still be within reach on the other side.
      this.remember({ replied: side });
      return 'reply-first';
    }
    // Doubling lets only about half of the candidates through each round: hence N log N.
    this.probe(Math.min(2 * reach, LONGEST_REACH));
    return 'reply-both';
  }

  private onElected(id: ProcessId, side: Side): ProbingRule {
    // The winner stops its own announcement, or it would circle for ever.
    if (id === this.id) return 'elected-own';
    this.nameLeader(id);
    this.send(oppositeSide(side), { kind: 'elected', id });
    return 'elected-other';
  }

  private probe(reach: number): void {
    this.remember({ reach, replied: null });
    this.send(['next', 'previous'], { kind: 'probe', id: this.id, hops: reach });
  }
}
