import type { Flaw, EndedRun } from '../../../model/program-task';
import { got, latestOf, letDie, misnaming, MODEST_WINNER, sent } from '../../program-flaws';
import { BUGS } from './bugs';

/** Follows the winner's id round the ring, to where it stopped short of an announcement. */
function unannounced(run: EndedRun): Flaw {
  const { winner } = run;
  const steps = latestOf(run.steps);
  const values = { winner: [winner], id: winner };
  const arrival = steps.findLast((step) => got(step, 'election', winner));
  if (arrival?.process === winner) return { bug: BUGS.neverAnnounces, step: arrival, values };
  if (arrival) {
    if (arrival.sends.length === 0) return letDie(BUGS.dropsHighest, arrival, run);
    return { bug: BUGS.dropsHighest, step: arrival, values };
  }
  const chance = steps.find(({ process }) => process === winner);
  if (chance?.sends.length) return { bug: BUGS.neverStands, step: chance, values };
  if (chance) return letDie(BUGS.neverStands, chance, run);
  const last = steps.findLast(({ sends }) => sends.length === 0);
  return last ? letDie(BUGS.dropsElection, last, run) : { bug: BUGS.dropsElection, values };
}

export function flawBehindCircles({ steps, winner }: EndedRun): Flaw | undefined {
  const home = steps.find((step) => step.process === winner && got(step, 'election', winner));
  if (!home || steps.some((step) => sent(step, 'elected', winner))) return undefined;
  return { bug: BUGS.neverAnnounces, step: home, values: { id: winner } };
}

export function flawAtEnd(run: EndedRun): Flaw | undefined {
  const { steps, named, winner } = run;
  const told = steps.filter((step) => got(step, 'elected', winner));
  const untold = [...named.keys()].filter(
    (id) => id !== winner && told.every(({ process }) => process !== id),
  );
  if (untold.length === 0 && [...named.values()].every((id) => id === winner)) return undefined;

  const announcing = steps.find((step) => sent(step, 'elected', winner));
  if (!announcing) return unannounced(run);
  if (untold.length > 0) {
    return { bug: BUGS.dropsElected, step: told.at(-1), values: { untold, id: winner } };
  }
  const misnamed = misnaming(run, (step) => step.process !== winner && told.includes(step));
  if (misnamed) return misnamed;
  // Some courses let the winner name itself only when its announcement comes home.
  const last = told.at(-1);
  return last && last.process !== winner
    ? { bug: BUGS.neverComesHome, step: last, values: { winner: [winner], id: winner } }
    : { bug: MODEST_WINNER, step: announcing.process === winner ? announcing : last };
}
