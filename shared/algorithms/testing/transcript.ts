import { expect } from 'vitest';
import { valuesOn } from '../../model/kinds';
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

function parseMessage(algorithm, text) {
  const [, kind, written, list, to] = /^([\w-]+)(?:\((.*)\)|\[(.*)\])?→(\w+)$/.exec(text);
  const values = list === undefined ? numbersIn(written) : [numbersIn(list)];
  const declared = algorithm.kinds.find(({ name }) => name === kind)?.fields ?? [];
  const fields = declared.map(({ name }, at) => [name, values[at]]);
  return { to: /\d/.test(to) ? Number(to) : to, kind, ...Object.fromEntries(fields) };
}

/** As in "ok→1, election[3 5]→next, probe(5 2)→next, names 5". Values go in the order declared. */
export function parseAnswer(algorithm, text) {
  const parts = text === 'nothing' ? [] : text.split(', ');
  const naming = parts.find((part) => part.startsWith('names'));
  const sends = parts
    .filter((part) => part.includes('→'))
    .map((part) => parseMessage(algorithm, part));
  return { sends, leader: naming && (numbersIn(naming)[0] ?? null) };
}

function spellInput(algorithm, input) {
  if (input.type !== 'message') return input.type;
  const values = valuesOn(algorithm, input.message).join(' ');
  const written = input.message.ids ? `[${values}]` : values && `(${values})`;
  return `${input.message.kind}${written} from ${input.from}`;
}

function spellProcess({ world }, id, record) {
  const { self, memory, leader } = processOf(world, id);
  const timers = record.timers.map(({ dueAt }) => `timer at ${dueAt}`);
  return [...world.algorithm.summarize(self, memory, leader).states, ...timers].join(', ');
}

function playLine(run, line) {
  const { algorithm } = run.world;
  const [input, rule, answer, afterwards] = line.split('|').map((cell) => cell.trim());
  const [subject, ...words] = input.split(' ');
  if (rule === undefined) return void playFault(run, { [subject]: Number(words[0]) });

  const [process] = numbersIn(subject);
  const on = words.includes('from') ? { from: Number(words.at(-1)) } : words[0];
  const given = parseAnswer(algorithm, answer.replace(/^! /, ''));
  const record = playMove(run, { process, on, ...given });
  const scored = answer.startsWith('!') ? 'wrong' : 'right';
  expect(spellInput(algorithm, record.input), line).toBe(words.join(' ').replace(' by ', ' '));
  expect(record.rule, line).toBe(rule);
  expect(record.verdict, line).toBe(algorithm.rules[rule].unscored ? 'unscored' : scored);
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
