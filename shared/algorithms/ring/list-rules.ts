import { highest } from '../../model/goal';
import type { PayloadOf } from '../../model/kinds';
import type { ProcessId } from '../../model/message';
import { Process } from '../../model/process';
import type { LIST_KINDS } from './messages';

export type ListMessage = PayloadOf<typeof LIST_KINDS>;

export type ListRule = 'start' | 'list-new' | 'list-back' | 'elected-by-other' | 'elected-by-you';

/** Tanenbaum's ring. The token remembers everything, so the processes need no memory. */
export class ListRing extends Process<null, ListMessage, ListRule> {
  protected onStart(): ListRule {
    this.send('next', { kind: 'election', ids: [this.id] });
    return 'start';
  }

  protected onMessage(message: ListMessage): ListRule {
    if (message.kind === 'election') return this.onElection(message.ids);
    return this.onElected(message.id, message.by);
  }

  private onElection(ids: ProcessId[]): ListRule {
    if (!ids.includes(this.id)) {
      this.send('next', { kind: 'election', ids: [...ids, this.id] });
      return 'list-new';
    }
    // The list has been all the way round, so it holds every live id.
    this.nameLeader(highest(ids));
    this.send('next', { kind: 'elected', id: highest(ids), by: this.id });
    return 'list-back';
  }

  private onElected(id: ProcessId, by: ProcessId): ListRule {
    // The announcer stops it, since the winner may be dead by now.
    if (by === this.id) return 'elected-by-you';
    this.nameLeader(id);
    this.send('next', { kind: 'elected', id, by });
    return 'elected-by-other';
  }
}
