import { highest } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import type { BadRun, CauseText, Diagnosis } from '../../model/bad-run';
import { lastOutage } from '../../model/bad-run';

export const CAUSES: Record<string, CauseText> = {
  'short-timeout': (process, rival) => ({
    en: `A timeout was too short. The algorithm assumes that silence means a crash, but ${process} stopped waiting when ${rival} was only slow to be heard.`,
    es: `Un plazo fue demasiado corto. El algoritmo supone que el silencio significa una caída, pero ${process} dejó de esperar cuando lo de ${rival} era solo un retraso.`,
    pt: `Um tempo limite foi curto demais. O algoritmo supõe que silêncio significa falha, mas ${process} parou de esperar quando ${rival} só estava atrasado.`,
  }),
  'wrong-suspicion': (process, rival) => ({
    en: `A live leader was wrongly suspected. The algorithm assumes that whoever notices a failure is right, so ${process} took over without asking ${rival}.`,
    es: `Se sospechó por error de un líder vivo. El algoritmo supone que quien detecta un fallo acierta, así que ${process} tomó el mando sin preguntar a ${rival}.`,
    pt: `Suspeitou-se por engano de um líder ativo. O algoritmo supõe que quem percebe uma falha está certo, então ${process} assumiu sem perguntar a ${rival}.`,
  }),
};

/** The last timer that rang while a message to its process was still on the way. */
function earlyTimeout({ moves }: BadRun): Diagnosis | undefined {
  const latestTo = new Map<ProcessId, { from: ProcessId; arrivesAt: number }>();
  let found: Diagnosis | undefined;
  for (const { process: id, on, tick, sent } of moves) {
    const late = latestTo.get(id);
    if (on === 'timeout' && late && late.arrivesAt > tick) {
      found = { cause: 'short-timeout', process: id, rival: late.from };
    }
    for (const { to, arrivesAt } of sent) {
      if (arrivesAt > (latestTo.get(to)?.arrivesAt ?? 0)) latestTo.set(to, { from: id, arrivesAt });
    }
  }
  return found;
}

/** Why a live process came to lead, though `rival` is stronger. */
function whyUsurped(run: BadRun, usurper: ProcessId, rival: ProcessId): Diagnosis | undefined {
  const claim = run.moves.findLast((move) => move.process === usurper && move.named === usurper);
  const bid = claim?.timerSetBy ?? claim;

  const recovery = lastOutage(run, 'recover', rival);
  if (recovery && (!bid || recovery.after >= bid.step))
    return { cause: 'recovery', process: rival };
  if (!bid || !claim) return undefined;

  const asked = bid.sent.some(({ to }) => to === rival);
  const suspected = bid.on === 'start' && bid.namedBefore === rival;
  if (suspected && (!asked || bid === claim)) {
    return { cause: 'wrong-suspicion', process: usurper, rival };
  }
  if (claim.on !== 'timeout' || run.networkFailed) return undefined;
  return { cause: 'short-timeout', process: usurper, rival };
}

export function diagnose(run: BadRun): Diagnosis | undefined {
  const { outcome, live, named, networkFailed } = run;
  if (outcome === 'endless') return earlyTimeout(run);
  const rightful = highest(live);
  const others = named.filter((id) => id !== rightful);
  const usurper = others.find((id) => live.includes(id));
  if (usurper !== undefined) return whyUsurped(run, usurper, rightful);
  if (others[0] === undefined || networkFailed) return undefined;
  return { cause: 'dead-leader', process: others[0] };
}
