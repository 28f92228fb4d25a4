import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS } from '../algorithms';
import { scenarios, upTo, worstCase } from '../sim/testing/scenarios';
import { jsonSchemas } from './json-schemas';
import { LIMITS } from './limits';
import { InvalidFile, parseJson, parseRunFile, parseScenario } from './schema';

const scenario = worstCase('bully', 3);
const runFile = { format: 1, scenario, mode: 'guided', steps: [] };
const move = { process: 1, on: 'start', sends: [] };

describe('JSON as people save it', () => {
  test('a byte-order mark and CRLF just work', () => {
    const text = JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n');
    expect(parseJson(`\uFEFF${text}\r\n`)).toEqual(scenario);
  });

  test.each([
    [' \r\n', 'the file is empty'],
    ['{\r\n  "down": [1, 2,]\r\n}', 'a comma after the last item at line 2, column 17'],
    ['{\n  // why\n}', 'a comment at line 2, column 3'],
    ['{ “down”: [] }', 'not in straight double quotes at line 1, column 3'],
    ['{ down: [] }', 'not in straight double quotes at line 1, column 3'],
    [Buffer.from('\uFEFF{}', 'utf16le').toString(), 'another encoding than UTF-8'],
    ['{\n"a": 1\n"b": 2}', 'unexpected text at line 3, column 1'],
    ['{"a": [1', 'it ends too soon at line 1, column 9'],
  ])('%j is refused: %s', (text, cause) => {
    expect(() => parseJson(text)).toThrow(cause);
  });
});

describe('a scenario', () => {
  test('is read as written', () => {
    const property = fc.property(scenarios(), (valid) => {
      expect(parseScenario(valid, ALGORITHMS)).toEqual(valid);
    });
    fc.assert(property, { seed: 6 });
  });

  test.each([
    [{ algorithm: 'Buly' }, 'algorithm: unknown value "Buly"; did you mean "bully"?'],
    [{ algorithm: 'paxos' }, 'algorithm: unknown value "paxos" (known: bully, '],
    [{ algorithm: undefined }, 'algorithm: this field is missing'],
    [{ slowlinks: [] }, 'slowlinks: unknown field; did you mean "slowLinks"?'],
    [{ timeouts: { anwser: 1 } }, 'timeouts.anwser: unknown field; did you mean "answer"?'],
    [{ timeouts: { answer: 0 } }, 'timeouts.answer: must be at least 1'],
    [{ processes: [1, 2, 3, 2] }, 'processes[3]: duplicate id 2'],
    [{ processes: [1, '2', 3] }, 'processes[1]: must be a number, not "2"'],
    [{ processes: [1, 2.5, 3] }, 'processes[1]: must be a whole number, not 2.5'],
    [{ processes: [-1, 1, 3] }, 'processes[0]: must be at least 0'],
    [{ processes: [] }, 'processes: the list must hold at least 1'],
    [{ down: 3 }, 'down: must be a list in [ ], not 3'],
    [{ down: [4] }, 'down[0]: there is no process 4'],
    [{ events: [{ at: 0, crash: 9 }] }, 'events[0].crash: there is no process 9'],
    [{ events: [{ start: 1 }] }, 'events[0].at: this field is missing'],
    [{ events: [{ at: 0, strat: 1 }] }, 'events[0].strat: unknown field; did you mean "start"?'],
    [{ events: [{ at: 0, start: 1, crash: 2 }] }, 'events[0]: needs exactly one of the fields'],
    [{ slowLinks: [{ from: 1, to: 9, delay: 1 }] }, 'slowLinks[0].to: there is no process 9'],
    [runFile, 'this is a run file'],
  ])('with %j is refused: %s', (change, message) => {
    expect(() => parseScenario({ ...scenario, ...change }, ALGORITHMS)).toThrow(message);
  });

  test.each([
    ['processes', LIMITS.processes, upTo],
    ['events', LIMITS.events, (count) => Array(count).fill({ at: 0, start: 1 })],
    ['delay', LIMITS.ticks, (ticks) => ticks],
    ['budget', LIMITS.budget, (moves) => moves],
  ])('may have %s up to %i, and no more', (field, limit, make) => {
    const parse = (size) => parseScenario({ ...scenario, [field]: make(size) }, ALGORITHMS);
    expect(parse(limit)[field]).toEqual(make(limit));
    expect(() => parse(limit + 1)).toThrow(new RegExp(`^${field}: .* at most ${limit}`));
  });

  test('may name its schema, and its algorithm in any letter case', () => {
    const saved = { $schema: './scenario.schema.json', ...scenario, algorithm: ' BULLY' };
    expect(parseScenario(saved, ALGORITHMS)).toEqual(scenario);
    const savedRun = { $schema: 'run.schema.json', ...runFile, scenario: saved, mode: 'Guided' };
    expect(parseRunFile(savedRun, ALGORITHMS)).toEqual(runFile);
  });

  test('with too long a list is refused before any item is looked at', () => {
    const processes = upTo(LIMITS.processes + 1);
    Object.defineProperty(processes, 0, { get: () => expect.unreachable() });
    expect(() => parseScenario({ ...scenario, processes }, ALGORITHMS)).toThrow('at most 500');
  });

  test('never gets to put control characters in a message', () => {
    expect(() => parseScenario({ ...scenario, '\x1b[2J': 1 }, ALGORITHMS)).toThrow(
      /^\uFFFD\[2J: unknown field/,
    );
  });
});

test.each([
  [{ format: 2, other: 1 }, 'format 2 is newer than this version reads'],
  [{ mode: 'guide' }, 'mode: unknown value "guide"; did you mean "guided"?'],
  [{ scenario: { ...scenario, down: [7] } }, 'scenario.down[0]: there is no process 7'],
  [{ steps: [move, { ...move, on: 'begin' }] }, 'step 2 (steps[1].on): must be "start", '],
  [{ steps: [{ ...move, sends: [{ kind: 'ok' }] }] }, 'sends[0].to): this field is missing'],
  [{ steps: [{ slow: { from: 1, to: 2 } }] }, 'step 1 (steps[0].slow.delay): this field is'],
])('a run file with %j is refused: %s', (change, message) => {
  expect(() => parseRunFile({ ...runFile, ...change }, ALGORITHMS)).toThrow(message);
});

test('any value in any field is either read or refused with a cause', () => {
  const fields = [...Object.keys(scenario), 'delay', 'slowLinks', 'timeouts', 'network', 'steps'];
  const property = fc.property(fc.constantFrom(...fields), fc.jsonValue(), (field, value) => {
    const change = { [field]: value };
    const file = field === 'steps' ? change : { scenario: { ...scenario, ...change } };
    try {
      parseRunFile({ ...runFile, ...file }, ALGORITHMS);
    } catch (error) {
      expect(error).toBeInstanceOf(InvalidFile);
      expect(error.message).toContain(field);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test.each(Object.entries(jsonSchemas(ALGORITHMS)))(
  'docs/schemas/%s is current; `npm run schemas` writes it',
  (name, schema) => {
    const saved = readFileSync(new URL(`../../docs/schemas/${name}`, import.meta.url), 'utf8');
    expect(JSON.parse(saved)).toEqual(JSON.parse(JSON.stringify(schema)));
  },
);
