import { idsWrittenOn } from '../../model/kinds';
import type { ProcessId } from '../../model/message';
import { isRing } from '../../model/topology';
import type { Ending, Focus } from '../../protocol';
import type { Run } from '../../referee/run';
import { moveRecords } from '../../referee/run';
import { openTable } from '../../referee/table';
import type { Scene } from '../../sim/scene';
import { sceneOf } from '../../sim/scene';
import { briefingOf, rulesOf } from '../plans';
import type { Room, Seat, StoredRun, Table } from '../room';
import { botReason } from '../tables';

export interface Disclosure {
  /** Who is down, what each remembers, how it ended. */
  reveal: boolean;
  names: boolean;
}

export function endingOf({ end }: StoredRun): Ending | undefined {
  if (!end) return undefined;
  const { outcome, leader, named, total, stoppedAt } = end;
  return { outcome, leader, named, total, stoppedAt };
}

function tableScene(table: Table, { reveal, names }: Disclosure): Scene {
  const scene = sceneOf(table.run.world, table.latest, reveal);
  for (const node of scene.nodes) {
    const seat = table.seats.get(node.id) as Seat;
    if (names) node.name = seat.student?.name;
    // At a full table, the one process without a student would be known to be down.
    node.bot = seat.student ? botReason(table, seat) !== undefined : reveal ? !node.down : names;
  }
  return scene;
}

/** Nobody on a ring knows an id before it has been sent, and the projector must not tell them. */
function idsNotYetSent(run: Run): ProcessId[] | undefined {
  const { algorithm, scenario } = run.world;
  if (!isRing(algorithm.topology)) return undefined;
  const envelopes = moveRecords(run).flatMap((move) => move.envelopes);
  const sent = new Set(envelopes.flatMap(({ message }) => idsWrittenOn(algorithm, message)));
  return scenario.processes.filter((id) => !sent.has(id));
}

export function focusedTable(room: Room): Table | undefined {
  const tables = room.round?.tables;
  return tables?.get(room.projector.table ?? 0) ?? tables?.values().next().value;
}

export function focusOf(table: Table | undefined, disclosure: Disclosure): Focus | null {
  if (!table) return null;
  const { stored } = table;
  return {
    number: table.number,
    run: stored.id,
    scene: tableScene(table, disclosure),
    hiddenIds: disclosure.reveal ? undefined : idsNotYetSent(table.run),
    total: table.run.world.total,
    ending: disclosure.reveal ? endingOf(stored) : undefined,
    steps: stored.steps.length,
    ...briefingOf(stored.plan),
  };
}

export function pinnedRun({ runs, projector }: Room): StoredRun | undefined {
  return projector.run === null ? undefined : runs.get(projector.run);
}

/** A finished run never changes, so it is played again only once. */
const finishedFocuses = new WeakMap<StoredRun, Focus>();

export function focusOnRun(stored: StoredRun): Focus {
  const known = finishedFocuses.get(stored);
  if (known) return known;
  const { id, table, plan, scenario, steps } = stored;
  const { world } = openTable(rulesOf(stored), scenario, plan.mode, steps).run;
  const focus = {
    number: table,
    run: id,
    scene: sceneOf(world, [], true),
    total: world.total,
    ending: endingOf(stored),
    steps: steps.length,
    ...briefingOf(plan),
  };
  finishedFocuses.set(stored, focus);
  return focus;
}
