import { highest } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import type { BadRun, CauseText, Diagnosis } from '../../model/bad-run';
import { lastOutage } from '../../model/bad-run';

export const CAUSES: Record<string, CauseText> = {
  'circling-id': (process) => ({
    en: `${process} crashed while its id was going round, and only it could stop that message. The ring assumes that nobody crashes during an election.`,
    es: `${process} se cayó mientras su id daba la vuelta, y solo él podía detener ese mensaje. El anillo supone que nadie se cae durante una elección.`,
    pt: `${process} falhou enquanto seu id dava a volta, e só ele podia parar essa mensagem. O anel supõe que ninguém falha durante uma eleição.`,
  }),
  'ring-crash': (process) => ({
    en: `${process} crashed while messages were going round. The ring assumes that nobody crashes during an election, and has no timer to notice it.`,
    es: `${process} se cayó mientras los mensajes daban la vuelta. El anillo supone que nadie se cae durante una elección, y no tiene temporizador para notarlo.`,
    pt: `${process} falhou enquanto as mensagens davam a volta. O anel supõe que ninguém falha durante uma eleição, e não tem temporizador para perceber.`,
  }),
};

/** A token stops at the process that sent it round: `by` if it says so, or else its `id`. */
function circlingId({ travelling, live }: BadRun): Diagnosis | undefined {
  const orphan = travelling
    .map(({ by, id }) => (by ?? id) as ProcessId | undefined)
    .find((id) => id !== undefined && !live.includes(id));
  return orphan === undefined ? undefined : { cause: 'circling-id', process: orphan };
}

/** A message that died with its receiver takes the election with it. */
function lostToken({ moves }: BadRun): Diagnosis | undefined {
  const token = moves.flatMap(({ sent }) => sent).findLast((sent) => sent.diedWithReceiver);
  return token && { cause: 'ring-crash', process: token.to };
}

function whyDeadIsNamed(run: BadRun, dead: ProcessId): Diagnosis {
  const crashedAfter = lastOutage(run, 'crash', dead)?.after ?? Infinity;
  const namedSince = run.moves.some(({ step, named }) => step > crashedAfter && named === dead);
  if (namedSince) return { cause: 'ring-crash', process: dead };
  return lostToken(run) ?? { cause: 'dead-leader', process: dead };
}

export function diagnose(run: BadRun): Diagnosis | undefined {
  const { outcome, live, named, networkFailed } = run;
  if (outcome === 'endless') return circlingId(run);
  if (networkFailed) return undefined;
  const rightful = highest(live);
  const others = named.filter((id) => id !== rightful);
  if (others.some((id) => live.includes(id))) {
    const returned = lastOutage(run, 'recover', rightful);
    return returned ? { cause: 'recovery', process: rightful } : lostToken(run);
  }
  return others[0] === undefined ? lostToken(run) : whyDeadIsNamed(run, others[0]);
}
