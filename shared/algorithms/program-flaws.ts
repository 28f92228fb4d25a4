// What the explanations of several tasks have in common.
import type { ProcessId } from '../model/message';
import type { Bug, Flaw, ProgramStep, EndedRun } from '../model/program-task';
import { LATER } from './program-levels';

const WRONG_NAME = {
  en: 'Hears who won, and names another',
  es: 'Se entera de quién ganó y nombra a otro',
  pt: 'Fica sabendo quem venceu e nomeia outro',
};

const IGNORES_WINNER: Bug = {
  title: WRONG_NAME,
  why: {
    en: '{On}, {who} did not name {winner} as leader. After that step it names {named}.',
    es: '{On}, {who} no nombró líder a {winner}. Tras ese paso nombra a {named}.',
    pt: '{On}, {who} não nomeou {winner} como líder. Depois desse passo, nomeia {named}.',
  },
};

const CHANGES_MIND: Bug = {
  title: WRONG_NAME,
  why: {
    en: '{who} rightly named {winner}. Then, {on}, it named {named} instead, and never went back.',
    es: '{who} nombraba a {winner}, con razón. Luego, {on}, pasó a nombrar a {named}, y ya no rectificó.',
    pt: '{who} nomeava {winner}, com razão. Depois, {on}, passou a nomear {named}, e não voltou atrás.',
  },
};

export const MODEST_WINNER: Bug = {
  title: {
    en: 'The winner does not name itself',
    es: 'El ganador no se nombra líder',
    pt: 'O vencedor não nomeia a si mesmo',
  },
  why: {
    en: '{who} won, and {deed}, but never named itself leader: it names {named}.',
    es: '{who} ganó y {deed}, pero nunca se nombró líder: nombra a {named}.',
    pt: '{who} venceu e {deed}, mas nunca nomeou a si mesmo como líder: nomeia {named}.',
  },
};

const STALE_MEMORY: Bug = {
  title: {
    en: 'Takes no part in a second election',
    es: 'No participa en una segunda elección',
    pt: 'Não participa de uma segunda eleição',
  },
  why: {
    en: 'This is the second election. {On}, {who} {deed}, and it stops there. What does {who} still remember of the first?',
    es: 'Esta es la segunda elección. {On}, {who} {deed}, y ahí se detiene. ¿Qué recuerda aún {who} de la primera?',
    pt: 'Esta é a segunda eleição. {On}, {who} {deed}, e ela para aí. O que {who} ainda lembra da primeira?',
  },
};

/** The steps of the latest election. A first one that goes in circles gets as late, with no start. */
export function latestOf(steps: readonly ProgramStep[]): readonly ProgramStep[] {
  const later = steps.filter(({ tick }) => tick >= LATER);
  return later.some(({ input }) => ['start', 'recover'].includes(input.type)) ? later : steps;
}

export function got({ input }: ProgramStep, kind: string, id?: ProcessId): boolean {
  return input.type === 'message' && input.kind === kind && (id === undefined || input.id === id);
}

export function senderOf({ input }: ProgramStep): ProcessId | undefined {
  return input.type === 'message' ? input.from : undefined;
}

/** Those to whom the step sent such a message. */
export function receiversOf({ sends }: ProgramStep, kind: string, id?: ProcessId): ProcessId[] {
  return sends
    .filter((sent) => sent.kind === kind && (id === undefined || sent.id === id))
    .map(({ to }) => to);
}

export function sent(step: ProgramStep, kind: string, id?: ProcessId): boolean {
  return receiversOf(step, kind, id).length > 0;
}

/** For a step that let an election die. In a second one, the likelier cause is a flag left set. */
export function letDie(bug: Bug, step: ProgramStep, { steps, winner }: EndedRun): Flaw {
  const latest = latestOf(steps);
  const first = steps.slice(0, steps.length - latest.length);
  const remembers = latest.includes(step) && first.some(({ process }) => process === step.process);
  return { bug: remembers ? STALE_MEMORY : bug, step, values: { winner: [winner] } };
}

/** Finds a process that knew the winner, or was told, and ends up naming another. */
export function misnaming(
  { steps, named, winner }: EndedRun,
  isTold: (step: ProgramStep) => boolean,
): Flaw | undefined {
  const changesMind = ({ namedBefore, namedAfter }: ProgramStep): boolean =>
    namedBefore === winner && namedAfter !== winner;
  const step = latestOf(steps).findLast(
    (one) =>
      named.has(one.process) &&
      named.get(one.process) !== winner &&
      (changesMind(one) || (isTold(one) && one.namedAfter !== winner)),
  );
  if (!step) return undefined;
  return { bug: isTold(step) ? IGNORES_WINNER : CHANGES_MIND, step, values: { winner: [winner] } };
}
