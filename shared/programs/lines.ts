// The lines that a program reads and writes.
import type { Algorithm } from '../model/algorithm';
import type { Answer, Message, ProcessId } from '../model/message';
import type { Flaw, ProgramInput } from '../model/program-task';
import { isRing } from '../model/topology';
import { BUGS } from './bugs';
import { PROGRAM_LIMITS } from './program';

/** What a program's lines may name. */
export interface Vocabulary {
  algorithm: Algorithm;
  processes: readonly ProcessId[];
}

export interface Actions extends Answer {
  /** Ticks by name, in the order set; null cancels. */
  timers: Map<string, number | null>;
}

/** The first words of the lines that a program may write before `done`. */
export const ACTION_WORDS = ['send', 'timer', 'cancel', 'leader'];

const LONGEST_QUOTE = 80;

class BrokenProtocol extends Error {
  constructor(readonly flaw: Flaw) {
    super(flaw.bug.title.en);
  }
}

export function wordsOf(line: string): string[] {
  return line.trim().split(/\s+/);
}

export function initLine({ algorithm, processes }: Vocabulary, id: ProcessId): string {
  return ['init', id, ...(isRing(algorithm.topology) ? [] : processes)].join(' ');
}

export function inputLine({ algorithm }: Vocabulary, input: ProgramInput): string {
  if (input.type === 'timeout') return `timeout ${input.timer}`;
  if (input.type !== 'message') return input.type;
  const from = isRing(algorithm.topology) ? 'previous' : input.from;
  return `message ${from} ${input.kind} ${input.id ?? ''}`.trim();
}

export function quoted(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function readAction({ algorithm, processes }: Vocabulary, line: string, actions: Actions): void {
  const [verb, ...words] = wordsOf(line);
  const [first = '', second = '', third = ''] = words;
  const ring = isRing(algorithm.topology);

  function refuse(bug: Flaw['bug'], values?: Flaw['values']): never {
    throw new BrokenProtocol({ bug, values: { line: quoted(line.trim()), ...values } });
  }

  function expect(form: string): void {
    if (wordsOf(form).length !== words.length + 1) refuse(BUGS.wrongForm, { form });
  }

  function idOf(word: string): ProcessId {
    const id = processes.find((known) => `${known}` === word);
    return id ?? refuse(BUGS.unknownId, { word: quoted(word), ids: processes.join(', ') });
  }

  function message(): Message {
    const kind = algorithm.kinds.find(({ name }) => name === second);
    const kinds = algorithm.kinds.map(({ name }) => name).join(', ');
    if (words.length < 2) expect('send TO KIND');
    if (ring && first !== 'next') refuse(BUGS.onlyNext);
    const to = ring ? 'next' : idOf(first);
    if (!kind) return refuse(BUGS.unknownKind, { kinds });
    const hasId = kind.fields.length > 0;
    expect(`send ${quoted(first)} ${kind.name} ${hasId ? 'ID' : ''}`.trim());
    return hasId ? { to, kind: kind.name, id: idOf(third) } : { to, kind: kind.name };
  }

  function ticks(): number {
    const most = PROGRAM_LIMITS.timerTicks;
    const value = /^\d+$/.test(second) ? Number(second) : 0;
    return value >= 1 && value <= most ? value : refuse(BUGS.wrongTicks, { most });
  }

  switch (verb) {
    case 'send':
      return void actions.sends.push(message());
    case 'timer':
    case 'cancel':
      expect(verb === 'timer' ? 'timer NAME TICKS' : 'cancel NAME');
      // Setting it again moves it to the end of the order.
      actions.timers.delete(first);
      return void actions.timers.set(first, verb === 'timer' ? ticks() : null);
    case 'leader':
      expect('leader ID');
      actions.leader = first === 'none' ? null : idOf(first);
      return;
    default:
      refuse(BUGS.unknownWord);
  }
}

/** Gives the flaw, and which line has it, if one breaks the protocol. */
export function readActions(
  vocabulary: Vocabulary,
  lines: readonly string[],
): Actions | (Flaw & { index: number }) {
  const actions: Actions = { sends: [], timers: new Map() };
  for (const [index, line] of lines.entries()) {
    try {
      readAction(vocabulary, line, actions);
    } catch (error) {
      if (!(error instanceof BrokenProtocol)) throw error;
      return { ...error.flaw, index };
    }
  }
  return actions;
}
