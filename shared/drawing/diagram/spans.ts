import { allSides } from '../../model/fault';
import type { ProcessId } from '../../model/message';
import type { MoveRecord, Run } from '../../referee/run';
import { Standings } from '../../referee/standings';
import type { Happening } from '../../sim/state';
import type { Span } from './space-time';

/** Follows a run, and notes for how long each process was down or led, and the network was cut. */
export class SpanKeeper {
  readonly spans: Span[] = [];
  readonly standings: Standings;
  private readonly open = new Map<string, Span>();
  private readonly ids: ProcessId[];

  constructor(run: Run) {
    this.ids = run.world.scenario.processes;
    this.standings = new Standings({ ...run, prelude: [] });
    for (const id of this.ids) this.lookAt(id, -Infinity);
  }

  canReach(from: ProcessId, to: ProcessId): boolean {
    const side = this.open.get('partition/')?.sides?.find((ids) => ids.includes(from));
    return !this.standings.down.has(to) && (side?.includes(to) ?? true);
  }

  move(move: MoveRecord, column: number): void {
    this.standings.answer(move);
    this.lookAt(move.input.process, column);
  }

  happen(happening: Happening, column: number): void {
    this.standings.follow([happening]);
    if ('process' in happening) this.lookAt(happening.process, column);
    if (happening.type !== 'partition' && happening.type !== 'heal') return;
    const sides = allSides(happening.type === 'heal' ? [] : happening.sides, this.ids);
    this.keep(false, column, { type: 'partition' });
    this.keep(sides.length > 1, column, { type: 'partition', sides });
  }

  /** A leader of an earlier term is stale, and no rival. */
  private lookAt(changed: ProcessId, column: number): void {
    const { down, claimants } = this.standings;
    const leaders = this.standings.leaders();
    this.keep(down.has(changed), column, { type: 'down', process: changed });
    for (const process of [changed, ...claimants]) {
      const leads = leaders.includes(process);
      this.keep(leads, column, { type: 'leads', process });
      this.keep(claimants.has(process) && !leads, column, { type: 'stale', process });
    }
    this.keep(leaders.length > 1, column, { type: 'rivalry' });
  }

  private keep(holds: boolean, column: number, what: Omit<Span, 'from' | 'to'>): void {
    const key = `${what.type}/${what.process ?? ''}`;
    const open = this.open.get(key);
    if (holds && !open) {
      const span = { ...what, from: column, to: Infinity };
      this.spans.push(span);
      this.open.set(key, span);
    } else if (!holds && open) {
      open.to = column;
      this.open.delete(key);
    }
  }
}
