import { expect } from 'vitest';
import { playFault, playMove, startRun } from '../../referee/run';
import { outcomeOf } from '../../sim/result';
import { processOf } from '../../sim/state';

// A transcript is a run as a table. A move reads
//
//   P2 election from 1 | election | ok→1, election→3 | asking, timer at 2
//
// which is the input, the rule, the answer, and the process afterwards. A "!" before the answer
// marks a slip that is let through. A line such as "crash 3" is a teacher's step.

const numbersIn = (text = '') => text.match(/\d+/g)?.map(Number) ?? [];

function parseMessage(text) {
  const [, kind, written, list, to] = /^(\w+)(?:\((.*)\)|\[(.*)\])?→(\w+)$/.exec(text);
  const [id, by] = numbersIn(written);
  const ids = list === undefined ? undefined : numbersIn(list);
  return { to: /\d/.test(to) ? Number(to) : to, kind, id, ids, by };
}

/** As in "ok→1, election(3)→next, election[3 5]→next, elected(5 by 3)→next, names 5". */
export function parseAnswer(text) {
  const parts = text === 'nothing' ? [] : text.split(', ');
  const [leader] = numbersIn(parts.find((part) => part.startsWith('names')));
  return { sends: parts.filter((part) => part.includes('→')).map(parseMessage), leader };
}

function spellInput(input) {
  if (input.type !== 'message') return input.type;
  const { kind, id, ids, by } = input.message;
  const written = id === undefined ? '' : `(${id}${by === undefined ? '' : ` by ${by}`})`;
  return `${kind}${written}${ids ? `[${ids.join(' ')}]` : ''} from ${input.from}`;
}

function spellProcess({ world }, id, record) {
  const { self, memory, leader } = processOf(world, id);
  const timers = record.timers.map(({ dueAt }) => `timer at ${dueAt}`);
  return [...world.algorithm.summarize(self, memory, leader).states, ...timers].join(', ');
}

function playLine(run, line) {
  const [input, rule, answer, afterwards] = line.split('|').map((cell) => cell.trim());
  const [subject, ...words] = input.split(' ');
  if (rule === undefined) return void playFault(run, { [subject]: Number(words[0]) });

  const [process] = numbersIn(subject);
  const on = words.includes('from') ? { from: Number(words.at(-1)) } : words[0];
  const given = parseAnswer(answer.replace(/^! /, ''));
  const record = playMove(run, { process, on, ...given });
  const scored = answer.startsWith('!') ? 'wrong' : 'right';
  expect(spellInput(record.input), line).toBe(words.join(' '));
  expect(record.rule, line).toBe(rule);
  expect(record.verdict, line).toBe(rule === 'unspecified' ? 'unscored' : scored);
  // A right answer is applied as the rule gives it, so this also fixes the order of sending.
  expect(record.applied, line).toEqual(given);
  expect(spellProcess(run, process, record), line).toBe(afterwards);
}

/** Referees a transcript line by line, and throws at the first that the algorithm contradicts. */
export function playTranscript(algorithm, { scenario, lines, outcome }) {
  const run = startRun(algorithm, { algorithm: algorithm.name, ...scenario }, 'consequences');
  for (const line of lines.trim().split('\n')) playLine(run, line.trim());
  expect(outcomeOf(run.world)).toBe(outcome);
  return run;
}
