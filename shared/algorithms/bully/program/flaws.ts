import type { ProcessId } from '../../../model/message';
import type { Flaw, ProgramStep, EndedRun } from '../../../model/program-task';
import {
  got,
  latestOf,
  letDie,
  misnaming,
  MODEST_WINNER,
  receiversOf,
  senderOf,
  sent,
} from '../../program-flaws';
import { BUGS } from './bugs';

const TICKS_FOR_AN_ANSWER = 2;

function stepsOf(id: ProcessId, steps: readonly ProgramStep[]): ProgramStep[] {
  return latestOf(steps).filter(({ process }) => process === id);
}

function unanswered(step: ProgramStep, steps: readonly ProgramStep[]): Flaw | undefined {
  const asker = senderOf(step) ?? Infinity;
  if (!got(step, 'election') || asker >= step.process) return undefined;
  if (step.sends.some(({ to, kind }) => to === asker && kind !== 'election')) return undefined;
  const hasAsked = stepsOf(step.process, steps).some(
    (one) => one !== step && sent(one, 'election'),
  );
  return { bug: hasAsked ? BUGS.tooBusy : BUGS.unanswered, step, values: { asker: [asker] } };
}

/** Says why a process took over while the `higher` ones were up. */
function usurping(step: ProgramStep, higher: ProcessId[], own: ProgramStep[]): Flaw {
  const values = { higher: higher.slice(-1) };
  if (got(step, 'ok') || got(step, 'coordinator')) return { bug: BUGS.usurps, step, values };
  const asking = own.findLast((one) =>
    higher.some((id) => receiversOf(one, 'election').includes(id)),
  );
  if (!asking) {
    const asked = [...new Set(own.flatMap((one) => receiversOf(one, 'election')))];
    const bug = asked.length > 0 ? BUGS.asksTooFew : BUGS.neverAsks;
    return { bug, step, values: { ...values, asked } };
  }
  if (step.tick - asking.tick < TICKS_FOR_AN_ANSWER) {
    const asked = receiversOf(asking, 'election');
    return { bug: BUGS.tooSoon, step, values: { asked, from: asking.tick, to: step.tick } };
  }
  const ok = own.find((one) => one.number > asking.number && got(one, 'ok'));
  const timerSet = step.input.type === 'timeout' ? step.cause : undefined;
  if (!ok || !timerSet) return { bug: BUGS.usurps, step, values };
  const bug = timerSet.number < ok.number ? BUGS.outlivesOk : BUGS.givesUpWaiting;
  return { bug, step, values: { ...values, answerer: [senderOf(ok) as ProcessId] } };
}

export function flawInStep(steps: readonly ProgramStep[]): Flaw | undefined {
  const step = steps.at(-1) as ProgramStep;
  const { process, namedBefore, namedAfter, live } = step;
  const takesOver = namedAfter === process && namedBefore !== process;
  const higher = takesOver ? live.filter((id) => id > process) : [];
  return higher.length > 0
    ? usurping(step, higher, stepsOf(process, steps))
    : unanswered(step, steps);
}

/** Says why the process that should have won never took over. */
function noWinner(run: EndedRun): Flaw {
  const own = stepsOf(run.winner, run.steps);
  const [first] = own;
  if (!first) {
    const start = latestOf(run.steps)[0] as ProgramStep;
    return letDie(BUGS.winnerNotAsked, start, run);
  }
  const announcing = own.findLast((step) => sent(step, 'coordinator'));
  if (announcing) return { bug: MODEST_WINNER, step: announcing };

  const asking = own.findLast((step) => sent(step, 'election'));
  const since = own.filter(({ number }) => number > (asking?.number ?? 0));
  const timeout = since.findLast(({ input }) => input.type === 'timeout');
  const ok = since.find((step) => got(step, 'ok') && (senderOf(step) ?? 0) > run.winner);
  if (ok) {
    const values = { dead: [senderOf(ok) as ProcessId] };
    return timeout && (timeout.cause?.number ?? 0) >= ok.number
      ? { bug: BUGS.wastesSecondTimer, step: timeout, values }
      : { bug: BUGS.noSecondTimer, step: ok, values };
  }
  if (timeout) return letDie(BUGS.wastesTimer, timeout, run);
  if (!asking) return letDie(BUGS.holdsNoElection, first, run);
  return { bug: BUGS.noTimer, step: asking, values: { asked: receiversOf(asking, 'election') } };
}

/** Says why a process never heard from a winner that knows that it leads. */
function untold(id: ProcessId, { steps, winner }: EndedRun): Flaw {
  const values = { untold: [id] };
  const own = stepsOf(winner, steps);
  const takingOver = own.findLast(({ namedBefore }) => namedBefore !== winner);
  if (takingOver) return { bug: BUGS.tellsTooFew, step: takingOver, values };
  const asked = own.find((step) => got(step, 'election'));
  if (asked) return { bug: BUGS.leaderKeepsQuiet, step: asked, values };
  return { bug: BUGS.returnsInSilence, step: latestOf(steps)[0], values: { winner: [winner] } };
}

export function flawBehindCircles(run: EndedRun): Flaw | undefined {
  const { steps, named, winner } = run;
  const own = stepsOf(winner, steps);
  const told = own.flatMap((step) => receiversOf(step, 'coordinator'));
  if (named.get(winner) === winner) {
    const left = [...named.keys()].find((id) => named.get(id) !== winner && !told.includes(id));
    return left === undefined ? undefined : untold(left, run);
  }
  const takesPart = own.some((step) => sent(step, 'election') || step.input.type === 'timeout');
  return takesPart || told.length > 0 ? undefined : noWinner(run);
}

export function flawAtEnd(run: EndedRun): Flaw | undefined {
  const { named, winner } = run;
  const mistaken = [...named.keys()].find((id) => named.get(id) !== winner);
  if (mistaken === undefined) return undefined;
  return (
    misnaming(run, (step) => got(step, 'coordinator') && senderOf(step) === winner) ??
    (named.get(winner) === winner ? untold(mistaken, run) : noWinner(run))
  );
}
