// A run's timers, which the usual replay leaves out.
import type { Span } from '../drawing/diagram/space-time';
import { playAgain } from '../drawing/scenes';
import type { Language, Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { Run } from '../referee/run';
import type { Timer } from '../sim/state';
import { processOf } from '../sim/state';
import { createWorld } from '../sim/world';
import { quoted } from './lines';
import { timerName } from './program-run';

/** A timer's life, in steps. */
export interface TimerSpan extends Span {
  type: 'timer';
  process: ProcessId;
  timer: Timer;
  /** The process ended it early, and did not set it anew. */
  cancelled?: boolean;
}

/** A crash falls between two steps. */
const UNTIL_CRASH = 0.5;

export function timerSpansOf({ world: { algorithm, scenario }, records }: Run): TimerSpan[] {
  const world = createWorld(algorithm, scenario);
  const spans: TimerSpan[] = [];
  records.forEach((record, index) => {
    playAgain(world, record);
    if (record.type !== 'move') return;
    const { input, timers } = record;
    for (const timer of timers) {
      spans.push({ type: 'timer', process: timer.process, timer, from: index + 1, to: Infinity });
    }
    const pending = [...world.timers, ...world.processes.flatMap(({ own }) => own)];
    const ended = spans.filter(
      ({ to, timer }) => to === Infinity && pending.every(({ serial }) => serial !== timer.serial),
    );
    for (const span of ended) {
      const rang = input.serial === span.timer.serial;
      const crashed = !rang && !processOf(world, span.process).up;
      span.to = index + 1 + (crashed ? UNTIL_CRASH : 0);
      span.cancelled = !rang && !crashed && timers.every(({ timer }) => timer !== span.timer.timer);
    }
  });
  return spans;
}

const en = {
  rang: (name: string) => `The timer was “${name}”.`,
  set: (name: string, tick: number) => `It set “${name}” to ring at tick ${tick}.`,
  cancelled: (name: string) => `It cancelled “${name}”.`,
  running: (name: string, tick: number) => `Its “${name}” runs on, until tick ${tick}.`,
  none: (id: ProcessId) => `P${id} has no timer running.`,
};

const WORDS: Localized<typeof en> = {
  en,
  es: {
    rang: (name) => `El temporizador era «${name}».`,
    set: (name, tick) => `Puso «${name}» para el tic ${tick}.`,
    cancelled: (name) => `Canceló «${name}».`,
    running: (name, tick) => `Su «${name}» sigue en marcha, hasta el tic ${tick}.`,
    none: (id) => `P${id} no tiene ningún temporizador en marcha.`,
  },
  pt: {
    rang: (name) => `O temporizador era “${name}”.`,
    set: (name, tick) => `Armou “${name}” para o tique ${tick}.`,
    cancelled: (name) => `Cancelou “${name}”.`,
    running: (name, tick) => `Seu “${name}” continua correndo, até o tique ${tick}.`,
    none: (id) => `P${id} não tem nenhum temporizador correndo.`,
  },
};

/** What a step did to its process's timers, and which run after it. Nothing in a run with none. */
export function tellTimers(
  { records }: Run,
  spans: readonly TimerSpan[],
  position: number,
  language: Language,
): string[] {
  const record = records[position - 1];
  if (record?.type !== 'move' || spans.length === 0) return [];
  const words = WORDS[language];
  const { input } = record;
  const own = spans.filter(
    ({ process, from, to }) => process === input.process && from <= position && to >= position,
  );
  const told = own.flatMap(({ timer, from, to, cancelled }) => {
    const name = quoted(timerName(timer));
    if (timer.serial === input.serial) return words.rang(name);
    if (to === position) return cancelled ? words.cancelled(name) : [];
    return (from === position ? words.set : words.running)(name, timer.dueAt);
  });
  return own.some(({ to }) => to > position) ? told : [...told, words.none(input.process)];
}
