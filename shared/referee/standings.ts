import type { ProcessId } from '../model/message';
import type { Happening } from '../sim/state';
import { initialProcesses } from '../sim/world';
import type { Run, StepRecord } from './run';

/** Who is up and whom each names, followed through a run's records without playing it again. */
export class Standings {
  readonly down = new Set<ProcessId>();
  readonly named = new Map<ProcessId, ProcessId | null>();
  /** The live processes that name themselves. */
  readonly claimants = new Set<ProcessId>();
  private readonly terms = new Map<ProcessId, number>();

  /** The standings begin as they were before the first step. */
  constructor({ world, prelude }: Run) {
    for (const { id, up, leader } of initialProcesses(world.algorithm, world.scenario)) {
      if (!up) this.down.add(id);
      this.name(id, leader);
    }
    this.follow(prelude);
  }

  private name(id: ProcessId, leader: ProcessId | null): void {
    this.named.set(id, leader);
    if (leader === id && !this.down.has(id)) this.claimants.add(id);
    else this.claimants.delete(id);
  }

  /** The move alone, before the clock runs on. */
  answer(record: StepRecord): void {
    if (record.type !== 'move') return;
    if (record.term !== undefined) this.terms.set(record.input.process, record.term);
    this.name(record.input.process, record.leader);
  }

  /** The claimants of the latest term. Any other is stale. */
  leaders(): ProcessId[] {
    const termOf = (id: ProcessId): number => this.terms.get(id) ?? 0;
    const latest = Math.max(...[...this.claimants].map(termOf));
    return [...this.claimants].filter((id) => termOf(id) === latest);
  }

  follow(happenings: readonly Happening[]): void {
    for (const happening of happenings) {
      if (happening.type !== 'crash' && happening.type !== 'recover') continue;
      if (happening.type === 'crash') this.down.add(happening.process);
      else this.down.delete(happening.process);
      this.name(happening.process, null);
    }
  }
}

/** A stretch of a run in which several live processes all named themselves. */
export interface Rivalry {
  /** The move that began it. */
  from: StepRecord;
  /** All who took part, ascending. */
  processes: ProcessId[];
  /** Present if no two of them led in the same term. */
  stale?: true;
}

export function rivalriesOf(run: Run): Rivalry[] {
  const standings = new Standings(run);
  const rivalries: Rivalry[] = [];
  let open: Rivalry | undefined;

  function look(record: StepRecord): void {
    const { claimants } = standings;
    if (claimants.size < 2) {
      open = undefined;
      return;
    }
    if (!open) rivalries.push((open = { from: record, processes: [], stale: true }));
    if (standings.leaders().length > 1) delete open.stale;
    open.processes = [...new Set([...open.processes, ...claimants])].sort((a, b) => a - b);
  }

  for (const record of run.records) {
    // A crash that follows at once must not hide the moment before it.
    standings.answer(record);
    look(record);
    standings.follow(record.happenings);
    look(record);
  }
  return rivalries;
}
