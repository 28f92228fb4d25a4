import type { PayloadOf } from '../../model/kinds';
import type { ProcessId } from '../../model/message';
import { Process } from '../../model/process';
import type { KINDS } from './messages';
import type { RaftSettings } from './settings';
import { electionLength, logOf } from './settings';

export interface RaftMemory {
  term: number;
  votedFor: ProcessId | null;
  role: 'follower' | 'candidate' | 'leader';
  /** Those who voted for it in this term, ascending. */
  votes: ProcessId[];
  follows: ProcessId | null;
  /** How often it has stood, which is its place in its list of timer lengths. */
  stood: number;
  /** No rule reads this: it is how the outcome knows of two leaders in one term. */
  termsLed: number[];
}

export type RaftMessage = PayloadOf<typeof KINDS>;

export type RaftRule =
  | 'stand'
  | 'start-leader'
  | 'recover'
  | 'grant'
  | 'refuse-old'
  | 'refuse-voted'
  | 'refuse-log'
  | 'vote'
  | 'majority'
  | 'step-down'
  | 'ignore'
  | 'follow'
  | 'heartbeat-old'
  | 'heartbeat-rival'
  | 'beat'
  | 'heartbeat';

export function majorityOf(processes: readonly unknown[]): number {
  return Math.floor(processes.length / 2) + 1;
}

/** The later last term wins, and between equal ones the longer log. */
function isBehind(log: number[], other: number[]): boolean {
  const [last, otherLast] = [log.at(-1) ?? 0, other.at(-1) ?? 0];
  return last === otherLast ? log.length < other.length : last < otherLast;
}

/** Raft's election, after Figure 2 of Ongaro and Ousterhout's paper. Logs are not replicated. */
export class Raft extends Process<RaftMemory, RaftMessage, RaftRule, RaftSettings> {
  protected onStart(): RaftRule {
    return this.memory.role === 'leader' ? 'start-leader' : this.stand();
  }

  protected onTimeout(): RaftRule {
    if (this.memory.role !== 'leader') return this.stand();
    this.beat();
    return 'beat';
  }

  protected onRecover(): RaftRule {
    // It listens first. Standing at once would depose a healthy leader.
    this.resetElectionTimer();
    return 'recover';
  }

  protected onMessage({ kind, term }: RaftMessage, from: ProcessId): RaftRule {
    if (term < this.memory.term) return this.onOlderTerm(kind, from);
    if (term > this.memory.term) return this.onNewerTerm(kind, from, term);
    if (kind === 'request-vote') return this.onRequestVote(from);
    if (kind === 'vote') return this.onVote(from);
    if (kind === 'heartbeat') return this.onHeartbeat(from);
    return 'ignore';
  }

  private onOlderTerm(kind: RaftMessage['kind'], from: ProcessId): RaftRule {
    // The Refuse carries the newer term, which is how a stale candidate or leader learns of it.
    if (kind === 'request-vote') return this.refuse(from, 'refuse-old');
    if (kind === 'heartbeat') return this.refuse(from, 'heartbeat-old');
    return 'ignore';
  }

  private onNewerTerm(kind: RaftMessage['kind'], from: ProcessId, term: number): RaftRule {
    // Whatever this process believed is out of date.
    this.enterTerm(term);
    if (kind === 'request-vote') return this.onRequestVote(from);
    if (kind === 'heartbeat') return this.onHeartbeat(from);
    return 'step-down';
  }

  protected onRequestVote(candidate: ProcessId): RaftRule {
    const { votedFor, term } = this.memory;
    const { settings } = this.self;
    // With two votes in a term, two candidates could each have a majority.
    if (votedFor !== null && votedFor !== candidate) return this.refuse(candidate, 'refuse-voted');
    // A leader whose log is behind would overwrite entries that a majority has stored.
    if (isBehind(logOf(settings, candidate), logOf(settings, this.id))) {
      return this.refuse(candidate, 'refuse-log');
    }
    this.remember({ votedFor: candidate });
    this.send(candidate, { kind: 'vote', term });
    // Give it time to win, instead of standing against it.
    this.resetElectionTimer();
    return 'grant';
  }

  protected onVote(voter: ProcessId): RaftRule {
    if (this.memory.role !== 'candidate') return 'ignore';
    const votes = [...new Set([...this.memory.votes, voter])].sort((a, b) => a - b);
    this.remember({ votes });
    // More than half of all, alive or not: both sides of a cut can't have that.
    if (votes.length < majorityOf(this.self.processes)) return 'vote';
    const { term, termsLed } = this.memory;
    this.remember({ role: 'leader', follows: this.id, termsLed: [...termsLed, term] });
    this.nameLeader(this.id);
    this.beat();
    return 'majority';
  }

  private onHeartbeat(leader: ProcessId): RaftRule {
    if (this.memory.role === 'leader') return 'heartbeat-rival';
    this.resetElectionTimer();
    if (this.memory.follows === leader) return 'heartbeat';
    this.remember({ role: 'follower', follows: leader, votes: [] });
    this.nameLeader(leader);
    return 'follow';
  }

  private stand(): RaftRule {
    const term = this.memory.term + 1;
    this.remember({ term, role: 'candidate', follows: null, votedFor: this.id, votes: [this.id] });
    this.nameLeader(null);
    this.send(this.others(), { kind: 'request-vote', term });
    // Another length each time, or candidates that split the vote would split it again.
    this.remember({ stood: this.memory.stood + 1 });
    this.resetElectionTimer();
    return 'stand';
  }

  private enterTerm(term: number): void {
    // Anyone else's timer runs on, so that a hopeless candidate can't keep the others from standing.
    if (this.memory.role === 'leader') this.resetElectionTimer();
    this.remember({ term, role: 'follower', follows: null, votedFor: null, votes: [] });
    this.nameLeader(null);
  }

  private refuse(to: ProcessId, rule: RaftRule): RaftRule {
    this.send(to, { kind: 'refuse', term: this.memory.term });
    return rule;
  }

  protected beat(): void {
    this.send(this.others(), { kind: 'heartbeat', term: this.memory.term });
    this.cancelTimer('election');
    this.setTimer('heartbeat', this.self.settings.heartbeat);
  }

  private resetElectionTimer(): void {
    this.cancelTimer('heartbeat');
    this.setTimer('election', electionLength(this.self, this.memory.stood));
  }

  private others(): ProcessId[] {
    return this.self.processes.filter((id) => id !== this.id);
  }
}
