import type { PayloadOf } from '../../model/kinds';
import type { ProcessId } from '../../model/message';
import { Process } from '../../model/process';
import type { KINDS } from './messages';

export interface EchoMemory {
  /** The id of the wave that it is in. */
  wave: ProcessId | null;
  parent: ProcessId | null;
  /** The neighbours heard from in that wave, ascending. */
  heard: ProcessId[];
  knowsResult: boolean;
}

export type EchoMessage = PayloadOf<typeof KINDS>;

export type EchoRule =
  | 'start'
  | 'start-in-wave'
  | 'join'
  | 'join-as-leaf'
  | 'wave-lower'
  | 'note'
  | 'echo'
  | 'win'
  | 'wave-repeated'
  | 'elected'
  | 'elected-known';

/** Echo with extinction: each starter floods a wave, and only the highest wave comes back whole. */
export class Echo extends Process<EchoMemory, EchoMessage, EchoRule> {
  protected onStart(): EchoRule {
    // Leaving its wave would keep its parent waiting for ever.
    if (this.memory.wave !== null) return 'start-in-wave';
    this.remember({ wave: this.id });
    this.send(this.self.neighbours, { kind: 'wave', id: this.id });
    return 'start';
  }

  protected onMessage({ kind, id }: EchoMessage, from: ProcessId): EchoRule {
    if (kind === 'elected') return this.onElected(id, from);
    const { wave } = this.memory;
    if (wave === null || id > wave) return this.join(id, from);
    // With no answer from here the lower wave never completes, so its starter can't win too.
    return id < wave ? 'wave-lower' : this.onOwnWave(id, from);
  }

  private join(wave: ProcessId, parent: ProcessId): EchoRule {
    this.remember({ wave, parent, heard: [parent] });
    const others = this.neighboursBut(parent);
    // With nobody else to hear from, it is finished already.
    this.send(others.length > 0 ? others : parent, { kind: 'wave', id: wave });
    return others.length > 0 ? 'join' : 'join-as-leaf';
  }

  private onOwnWave(wave: ProcessId, from: ProcessId): EchoRule {
    const { heard, parent } = this.memory;
    if (heard.includes(from)) return 'wave-repeated';
    this.remember({ heard: [...heard, from].sort((a, b) => a - b) });
    // Behind a neighbour that is still silent, a higher wave may be on its way.
    if (this.memory.heard.length < this.self.neighbours.length) return 'note';
    if (parent !== null) {
      this.send(parent, { kind: 'wave', id: wave });
      return 'echo';
    }
    // Every process has joined its wave, so nobody started a higher one.
    this.announce(this.id, this.self.neighbours);
    return 'win';
  }

  private onElected(leader: ProcessId, from: ProcessId): EchoRule {
    // Passing it on twice would send it round every cycle for ever.
    if (this.memory.knowsResult) return 'elected-known';
    this.announce(leader, this.neighboursBut(from));
    return 'elected';
  }

  private announce(leader: ProcessId, audience: readonly ProcessId[]): void {
    this.remember({ knowsResult: true });
    this.nameLeader(leader);
    this.send(audience, { kind: 'elected', id: leader });
  }

  private neighboursBut(other: ProcessId): ProcessId[] {
    return this.self.neighbours.filter((id) => id !== other);
  }
}
