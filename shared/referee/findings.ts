import type { Localized } from '../model/language';
import { localize } from '../model/language';
import { stoppedAt } from '../sim/circling';
import { isCutOff, namedLeaders, outcomeOf } from '../sim/result';
import { diagnose } from './diagnosis';
import { describeDiagnosis, describeRivals, NOBODY_ERRED } from './diagnosis-text';
import { describeOutcome } from './outcome-text';
import type { Run } from './run';
import type { Timeline } from './timeline';

/** Something to say of a run as a whole. */
export interface Finding {
  type: 'diagnosis' | 'rivalry' | 'cut-off';
  text: Localized;
  /** Where on the timeline to see it. */
  position?: number;
}

const EVEN_THE_CORRECT_RUN: Localized = {
  en: 'Even the correct run ends badly.',
  es: 'Incluso la ejecución correcta termina mal.',
  pt: 'Até a execução correta termina mal.',
};

const CUT_OFF: Finding = {
  type: 'cut-off',
  text: {
    en: 'The run was cut off while someone was still trying to be elected.',
    es: 'La ejecución se cortó cuando alguien aún intentaba salir elegido.',
    pt: 'A execução foi interrompida enquanto alguém ainda tentava se eleger.',
  },
};

export function describeRunOutcome({ world }: Run): Localized {
  const named = namedLeaders(world).filter((id) => id !== null);
  return describeOutcome({ outcome: outcomeOf(world), named, stoppedAt: stoppedAt(world) });
}

/** Names the assumption that broke, if the correct run ends badly. */
export function diagnosisOf({ table, correct, diverges }: Timeline): Localized | undefined {
  const diagnosis = diagnose(correct);
  if (!diagnosis) return undefined;
  const opening =
    diverges || outcomeOf(table.world) === 'unfinished' ? EVEN_THE_CORRECT_RUN : NOBODY_ERRED;
  const cause = describeDiagnosis(correct.world.algorithm, diagnosis);
  return localize((language) => `${opening[language]} ${cause[language]}`);
}

/** The first time that the table had rival leaders. */
export function firstRivalryOf({
  rows,
  rivalries: [rivalry],
}: Timeline): Required<Finding> | undefined {
  if (!rivalry) return undefined;
  const position = rows.findIndex((row) => row.table === rivalry.from) + 1;
  return { type: 'rivalry', text: describeRivals(rivalry), position };
}

export function findingsOf(timeline: Timeline): Finding[] {
  const text = diagnosisOf(timeline);
  const diagnosis: Finding | undefined = text && { type: 'diagnosis', text };
  const cutOff: Finding | undefined = isCutOff(timeline.table.world) ? CUT_OFF : undefined;
  return [diagnosis, firstRivalryOf(timeline), cutOff].filter((finding) => finding !== undefined);
}
