import type { ProcessId } from '../model/message';
import { namedLeaders, outcomeOf } from '../sim/result';
import type { Envelope, Happening } from '../sim/state';
import { liveIds, processOf } from '../sim/state';
import type { MoveRecord, Run } from './run';
import { moveRecords } from './run';
import { standingsBefore } from './standings';
import { hasAppliedMistake } from './timeline';

/** Why a run that nobody got wrong went bad: the assumption of the algorithm that broke. */
export type Diagnosis =
  | { cause: 'short-timeout' | 'wrong-suspicion'; process: ProcessId; rival: ProcessId }
  | { cause: 'recovery' | 'dead-leader' | 'circling-id' | 'ring-crash'; process: ProcessId }
  | { cause: 'all-down' | 'no-election' | 'lost-messages' | 'cut-short' | 'order' };

/** `after` is the index of the record that it followed; -1 before the first. */
type Dated = Happening & { after: number };

function historyOf({ prelude, records }: Run): Dated[] {
  return [prelude, ...records.map(({ happenings }) => happenings)].flatMap((happenings, index) =>
    happenings.map((happening) => ({ ...happening, after: index - 1 })),
  );
}

function lastTime(run: Run, type: 'crash' | 'recover', id: ProcessId): number | undefined {
  return historyOf(run).findLast((event) => event.type === type && event.process === id)?.after;
}

function envelopesOf(run: Run): Envelope[] {
  return moveRecords(run).flatMap(({ envelopes }) => envelopes);
}

function networkLoss(run: Run): Diagnosis | undefined {
  const lossy = envelopesOf(run).some(({ noise }) => noise === 'lost');
  return lossy ? { cause: 'lost-messages' } : undefined;
}

/** On a ring, a message that died with its receiver takes the election with it. */
function tokenLoss(run: Run): Diagnosis | undefined {
  if (run.world.algorithm.topology !== 'ring') return undefined;
  const lost = new Set(historyOf(run).map((event) => event.type === 'lost' && event.serial));
  const token = envelopesOf(run).findLast(
    ({ serial, noise }) => lost.has(serial) && noise !== 'lost',
  );
  return token && { cause: 'ring-crash', process: token.process };
}

function lastRecovery(run: Run): Diagnosis | undefined {
  const event = historyOf(run).findLast(({ type }) => type === 'recover');
  return event?.type === 'recover' ? { cause: 'recovery', process: event.process } : undefined;
}

/** A timer that rang while a message to its process was still on the way. */
function impatience(run: Run): Diagnosis | undefined {
  const latestTo = new Map<ProcessId, Envelope>();
  let found: Diagnosis | undefined;
  for (const { input, tick, envelopes } of moveRecords(run)) {
    const late = latestTo.get(input.process);
    if (input.type === 'timeout' && late && late.arrivesAt > tick) {
      found = { cause: 'short-timeout', process: input.process, rival: late.from };
    }
    for (const envelope of envelopes) {
      const latest = latestTo.get(envelope.process)?.arrivesAt ?? 0;
      if (envelope.arrivesAt > latest) latestTo.set(envelope.process, envelope);
    }
  }
  return found;
}

function whyEndless(run: Run): Diagnosis {
  const { world } = run;
  const travelling = [...world.processes.map(({ inbox }) => inbox), ...world.inFlight.values()];
  // A token stops at the process that sent it round: `by` if it says so, or else its `id`.
  const orphan = travelling
    .flat()
    .map(({ message }) => message.by ?? message.id)
    .find((id) => id !== undefined && !processOf(world, id).up);
  if (world.algorithm.topology === 'ring' && orphan !== undefined) {
    return { cause: 'circling-id', process: orphan };
  }
  return impatience(run) ?? { cause: 'cut-short' };
}

function whyDeadIsNamed(run: Run, dead: ProcessId): Diagnosis {
  const since = run.records.slice((lastTime(run, 'crash', dead) ?? Infinity) + 1);
  const namedSince = since.some(
    (record) => record.type === 'move' && record.applied?.leader === dead,
  );
  if (run.world.algorithm.topology === 'ring' && namedSince) {
    return { cause: 'ring-crash', process: dead };
  }
  return tokenLoss(run) ?? { cause: 'dead-leader', process: dead };
}

/** Why a live process came to lead, though `rival` is stronger. */
function whyUsurped(run: Run, usurper: ProcessId, rival: ProcessId): Diagnosis | undefined {
  const own = moveRecords(run).filter(({ input, applied }) => input.process === usurper && applied);
  const claim = own.findLast(({ applied }) => applied?.leader === usurper);
  const setItsTimer = ({ timers }: MoveRecord): boolean =>
    timers.some(({ serial }) => serial === claim?.input.serial);
  const bid = own.find(setItsTimer) ?? claim;

  const recovered = lastTime(run, 'recover', rival);
  if (recovered !== undefined && (!bid || recovered >= run.records.indexOf(bid))) {
    return { cause: 'recovery', process: rival };
  }
  if (!bid || !claim) return undefined;

  const asked = bid.envelopes.some(({ process }) => process === rival);
  const suspected =
    bid.input.type === 'start' && standingsBefore(run, bid).named.get(usurper) === rival;
  if (suspected && (!asked || bid === claim))
    return { cause: 'wrong-suspicion', process: usurper, rival };
  if (claim.input.type !== 'timeout') return undefined;
  return networkLoss(run) ?? { cause: 'short-timeout', process: usurper, rival };
}

function whyMisled(run: Run): Diagnosis | undefined {
  const { world } = run;
  const live = liveIds(world);
  if (live.length === 0) return { cause: 'all-down' };
  const rightful = world.algorithm.rightfulLeader(live);
  const others = namedLeaders(world)
    .filter((id) => id !== null)
    .filter((id) => id !== rightful);
  const usurper = others.find((id) => live.includes(id));
  if (usurper !== undefined) return whyUsurped(run, usurper, rightful);
  if (others[0] !== undefined) return networkLoss(run) ?? whyDeadIsNamed(run, others[0]);
  return world.moves === 0 ? { cause: 'no-election' } : undefined;
}

/** Undefined unless the run is over, went bad, and had no wrong move applied. */
export function diagnose(run: Run): Diagnosis | undefined {
  const { world } = run;
  const outcome = outcomeOf(world);
  if (outcome === 'elected' || outcome === 'unfinished' || hasAppliedMistake(run)) return undefined;
  if (outcome === 'endless') return whyEndless(run);
  const pastHorizon = world.inFlight.size + world.timers.length > 0;
  return (
    whyMisled(run) ??
    tokenLoss(run) ??
    networkLoss(run) ??
    lastRecovery(run) ?? { cause: pastHorizon ? 'cut-short' : 'order' }
  );
}
