import type { PayloadOf } from '../../model/kinds';
import type { ProcessId } from '../../model/message';
import { Process } from '../../model/process';
import type { KINDS } from './messages';

export interface BullyMemory {
  phase: 'idle' | 'asking' | 'waiting';
  coordinator: ProcessId;
}

/** How long to wait for an OK, and then for a Coordinator. */
export interface BullySettings {
  answer: number;
  coordinator: number;
}

export type BullyMessage = PayloadOf<typeof KINDS>;

export type BullyRule =
  | 'start'
  | 'start-busy'
  | 'recover'
  | 'election'
  | 'election-busy'
  | 'ok'
  | 'ok-late'
  | 'coordinator'
  | 'coordinator-lower'
  | 'coordinator-lower-busy'
  | 'timeout-asking'
  | 'timeout-waiting'
  | 'unspecified';

/** Bully as most courses teach it. Where they differ from it is in `variant-rules.ts`. */
export class Bully extends Process<BullyMemory, BullyMessage, BullyRule, BullySettings> {
  protected onStart(): BullyRule {
    // A second election would only repeat the questions of the first.
    if (this.isElecting()) return 'start-busy';
    this.holdElection(this.higherIds());
    return 'start';
  }

  protected onRecover(): BullyRule {
    // It has missed every announcement, and may now be the highest.
    this.holdElection(this.higherIds());
    return 'recover';
  }

  protected onMessage({ kind }: BullyMessage, from: ProcessId): BullyRule {
    if (kind === 'election' && from < this.id) return this.onElection(from);
    if (kind === 'ok' && from > this.id) return this.onOk();
    if (kind === 'coordinator') return this.onCoordinator(from);
    return 'unspecified';
  }

  protected onElection(from: ProcessId): BullyRule {
    // Always answer: the asker would take silence for a crash, and crown itself.
    this.send(from, { kind: 'ok' });
    // Starting again for every asker would make the messages grow exponentially.
    if (this.isElecting()) return 'election-busy';
    this.holdElection(this.higherIds());
    return 'election';
  }

  protected onOk(): BullyRule {
    if (this.memory.phase !== 'asking') return 'ok-late';
    // Whoever said OK may crash before it announces, so this wait needs a timer too.
    this.remember({ phase: 'waiting' });
    this.setTimer('election', this.self.settings.coordinator);
    return 'ok';
  }

  protected onCoordinator(from: ProcessId): BullyRule {
    if (from > this.id) {
      this.follow(from);
      return 'coordinator';
    }
    // A weaker process must not lead while this one lives.
    if (this.isElecting()) return 'coordinator-lower-busy';
    this.holdElection(this.higherIds());
    return 'coordinator-lower';
  }

  protected onTimeout(): BullyRule {
    if (this.memory.phase === 'asking') {
      // No OK came, so everyone higher is down.
      this.announce();
      return 'timeout-asking';
    }
    // Whoever said OK has crashed since. Without asking again, all would wait for ever.
    this.holdElection(this.higherIds());
    return 'timeout-waiting';
  }

  protected holdElection(higher: ProcessId[]): void {
    if (higher.length === 0) this.announce();
    else this.ask(higher);
  }

  protected ask(higher: ProcessId[]): void {
    this.send(higher, { kind: 'election' });
    this.remember({ phase: 'asking' });
    this.setTimer('election', this.self.settings.answer);
  }

  protected announce(): void {
    this.send(this.audience(), { kind: 'coordinator' });
    this.follow(this.id);
  }

  protected follow(coordinator: ProcessId): void {
    this.nameLeader(coordinator);
    this.remember({ phase: 'idle', coordinator });
    this.cancelTimer('election');
  }

  /** Everyone higher has been silent, so only the lower ids need telling. */
  protected audience(): ProcessId[] {
    return this.self.processes.filter((id) => id < this.id);
  }

  protected higherIds(): ProcessId[] {
    return this.self.processes.filter((id) => id > this.id);
  }

  protected isElecting(): boolean {
    return this.memory.phase !== 'idle';
  }
}
