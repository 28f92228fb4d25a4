import { describe, expect, test } from 'vitest';
import { ALGORITHM_NAMES } from '../../../../shared/algorithms';
import { seededRandom } from '../../../../shared/model/random';
import { botMove } from '../../../../shared/referee/bots';
import { isOver } from '../../../../shared/sim/inputs';
import { outcomeOf } from '../../../../shared/sim/result';
import {
  abandoned,
  afterAnswer,
  afterBotMove,
  botOffers,
  historyOf,
  playerOffers,
  runOf,
  scoreOf,
  seatView,
  withHint,
} from './practice';
import { randomScenario, randomSeat } from './random-scenario';

const SCENARIO = {
  algorithm: 'bully',
  processes: [1, 2, 3, 4],
  down: [4],
  events: [{ at: 0, start: 1 }],
};
const NOTHING = { sends: [] };

function begin({ scenario = SCENARIO, mode = 'guided', seat } = {}) {
  return { key: 'test', file: { format: 1, scenario, mode, steps: [] }, seat, from: 0, hints: {} };
}

/** Plays by the rules; the bots go first if `slow`. */
function playUntil(practice, stop, slow = false) {
  for (let run = runOf(practice); !isOver(run.world) && !stop(run); run = runOf(practice)) {
    const [offer] = playerOffers(practice, run);
    if (!offer || (slow && botOffers(practice, run).length > 0)) {
      practice = afterBotMove(practice);
    } else {
      const { sends, leader } = botMove(run.world, offer);
      practice = afterAnswer(practice, offer.serial, { sends, leader }, []).practice;
    }
  }
  return practice;
}

const finished = (practice, slow) => playUntil(practice, () => false, slow);
const score = (practice) => scoreOf(practice, runOf(practice));

describe.each(ALGORITHM_NAMES)('random scenarios of %s', (algorithm) => {
  test.each(['one', 'every'])('with %s seat, vary and end in an election', (seats) => {
    const scenarios = new Set();
    for (let seed = 0; seed < 20; seed += 1) {
      const random = seededRandom(seed);
      const scenario = randomScenario(algorithm, seats, random);
      const seat = seats === 'one' ? randomSeat(scenario, random) : undefined;
      const practice = finished(begin({ scenario, seat }), seed % 2 === 0);
      const { right, offered } = score(practice);
      expect(outcomeOf(runOf(practice).world)).toBe('elected');
      expect(right).toBe(offered);
      expect(offered).toBeGreaterThanOrEqual(2);
      scenarios.add(JSON.stringify(scenario));
    }
    expect(scenarios.size).toBeGreaterThan(15);
  });
});

test('refusals tell more each time, and cost that one input', () => {
  let practice = begin({ seat: 1 });
  const refusals = [1, 2, 3].map(() => {
    const outcome = afterAnswer(practice, 0, NOTHING, []);
    practice = outcome.practice;
    return outcome.reply.refusal;
  });
  expect(refusals.map(({ rule }) => rule)).toEqual([undefined, 'start', 'start']);
  expect(refusals.map(({ answer }) => answer?.sends.length)).toEqual([undefined, undefined, 3]);
  expect(seatView(practice, runOf(practice), 1).help[0].refusal).toEqual(refusals[2]);
  expect(score(finished(practice))).toEqual({
    offered: 4,
    right: 3,
    missed: 0,
    toRevise: ['start'],
  });
});

test('a hint costs the input, and stops at the answer', () => {
  const practice = [0, 0, 0, 0].reduce(withHint, begin({ seat: 1 }));
  expect(seatView(practice, runOf(practice), 1).help[0].hint.stage).toBe(3);
  expect(score(finished(practice))).toMatchObject({ offered: 4, right: 3 });
});

test('consequences mode sends a wrong answer and keeps quiet about it', () => {
  const { practice, reply } = afterAnswer(begin({ mode: 'consequences' }), 0, NOTHING, []);
  expect(reply).toEqual({ ok: true });
  expect(historyOf(runOf(practice), 1)).toMatchObject([{ applied: true, verdict: undefined }]);
});

test('one answer covers several waiting messages', () => {
  const bothOks = (run) => run.world.processes[0].inbox.length === 2;
  const before = playUntil(begin({ seat: 1 }), bothOks, true);
  const [first, second] = playerOffers(before, runOf(before));
  const { practice } = afterAnswer(before, first.serial, NOTHING, [second.serial]);
  expect(practice.file.steps.length - before.file.steps.length).toBe(2);
});

test.each([
  ['not-offered', begin({ seat: 2 }), NOTHING],
  ['unknown-id', begin({ seat: 1 }), { sends: [], leader: 9 }],
])('an impossible move (%s) changes nothing', (error, practice, answer) => {
  expect(afterAnswer(practice, 0, answer, [])).toEqual({ practice, reply: { ok: false, error } });
});

test('inputs left to the bots are missed, and inherited ones are not counted', () => {
  expect(score(abandoned(begin({ seat: 1 })))).toEqual({
    offered: 4,
    right: 0,
    missed: 4,
    toRevise: [],
  });
  expect(score({ ...finished(begin({ seat: 1 })), from: 1 })).toMatchObject({ offered: 3 });
});
