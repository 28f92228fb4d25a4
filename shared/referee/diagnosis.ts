import type { ProcessId } from '../model/message';
import type { BadRun, BadRunMove, Diagnosis, Outage } from '../model/bad-run';
import { isRing } from '../model/topology';
import { stoppedAt } from '../sim/circling';
import { isCutOff, namedLeaders, outcomeOf } from '../sim/result';
import type { Happening } from '../sim/state';
import { liveIds, sidesOf } from '../sim/state';
import type { Run } from './run';
import { Standings } from './standings';
import { hasAppliedMistake } from './timeline';

/** Happenings are grouped by the step that they followed, plus one. */
function happeningsOf({ prelude, records }: Run): Happening[][] {
  return [prelude, ...records.map(({ happenings }) => happenings)];
}

function lossesIn(run: Run, cause: string): Set<number> {
  const losses = happeningsOf(run).flat();
  return new Set(
    losses.flatMap((loss) => (loss.type === 'lost' && loss.cause === cause ? loss.serial : [])),
  );
}

function movesOf(run: Run): BadRunMove[] {
  const standings = new Standings(run);
  const died = lossesIn(run, 'crash');
  const setters = new Map<number, BadRunMove>();
  const moves: BadRunMove[] = [];
  for (const [step, record] of run.records.entries()) {
    if (record.type === 'move' && record.applied) {
      const { input, tick, envelopes, timers, applied } = record;
      const move: BadRunMove = {
        step,
        process: input.process,
        on: input.type,
        tick,
        sent: envelopes.map(({ serial, process: to, arrivesAt }) => {
          return { to, arrivesAt, diedWithReceiver: died.has(serial) };
        }),
        namedBefore: standings.named.get(input.process) ?? null,
        named: applied.leader,
        timerSetBy: setters.get(input.serial),
      };
      for (const { serial } of timers) setters.set(serial, move);
      moves.push(move);
    }
    standings.answer(record);
    standings.follow(record.happenings);
  }
  return moves;
}

function outagesOf(run: Run): Outage[] {
  return happeningsOf(run).flatMap((happenings, index) =>
    happenings.flatMap((happening) =>
      happening.type === 'crash' || happening.type === 'recover'
        ? { type: happening.type, process: happening.process, after: index - 1 }
        : [],
    ),
  );
}

/** A ring closes over a cut, so there a partition does harm without losing anything. */
function networkFault(run: Run): Diagnosis | undefined {
  const wasCut = happeningsOf(run).some((all) => all.some(({ type }) => type === 'partition'));
  const rerouted = wasCut && isRing(run.world.algorithm.topology) && run.world.moves > 0;
  if (rerouted || lossesIn(run, 'partition').size > 0) return { cause: 'partition' };
  const dropped = run.records.some(
    (record) => record.type === 'move' && record.envelopes.some(({ noise }) => noise === 'lost'),
  );
  return dropped || lossesIn(run, 'network').size > 0 ? { cause: 'lost-messages' } : undefined;
}

function factsOf(run: Run): BadRun {
  const { world } = run;
  const queues = [...world.processes.map(({ inbox }) => inbox), ...world.inFlight.values()];
  return {
    outcome: outcomeOf(world),
    processes: world.scenario.processes,
    live: liveIds(world),
    named: namedLeaders(world).filter((id): id is ProcessId => id !== null),
    sides: sidesOf(world),
    moves: movesOf(run),
    outages: outagesOf(run),
    travelling: queues.flat().map(({ message }) => message),
    networkFailed: networkFault(run) !== undefined,
    cutOff: isCutOff(world),
  };
}

/** For a run that its algorithm does not explain, and whose network did not fail. */
function lastResort({ world }: Run, { outcome, moves, outages }: BadRun): Diagnosis {
  if (outcome === 'endless') return { cause: 'cut-short' };
  if (moves.length === 0) return { cause: 'no-election' };
  const recovery = outages.findLast(({ type }) => type === 'recover');
  if (recovery) return { cause: 'recovery', process: recovery.process };
  const pastHorizon = world.inFlight.size + world.timers.length > 0;
  return { cause: pastHorizon ? 'cut-short' : 'order' };
}

/**
 * Why a run that nobody got wrong went bad: the assumption of the algorithm that broke.
 * Undefined unless the run is over, went bad, and had no wrong move applied.
 */
export function diagnose(run: Run): Diagnosis | undefined {
  const outcome = outcomeOf(run.world);
  if (outcome === 'elected' || outcome === 'unfinished' || hasAppliedMistake(run)) return undefined;
  const facts = factsOf(run);
  if (facts.live.length === 0) return { cause: 'all-down' };
  if (stoppedAt(run.world) !== undefined) return { cause: 'cut-short' };
  return run.world.algorithm.diagnose(facts) ?? networkFault(run) ?? lastResort(run, facts);
}
