import { describe, expect, test } from 'vitest';
import { ALGORITHM_NAMES } from '../../../../shared/algorithms';
import { seededRandom } from '../../../../shared/model/random';
import { botMove } from '../../../../shared/referee/bots';
import { answered } from '../../../../shared/referee/marks';
import { letBotMove, letBotsFinish, submit, takeHint } from '../../../../shared/referee/table';
import { endingAt, historyAt, seatAt } from '../../../../shared/referee/table-views';
import { after, isInProgress, offersOf, practiceOf, scoreOf, tableOf } from './practice';
import { randomScenario, randomSeat } from './random-scenario';

const SCENARIO = {
  algorithm: 'bully',
  processes: [1, 2, 3, 4],
  down: [4],
  events: [{ at: 0, start: 1 }],
};
const NOTHING = { sends: [] };

function begin({ scenario = SCENARIO, mode = 'guided', seat, steps = [] } = {}) {
  return practiceOf({ scenario, mode, steps }, seat);
}

/** Plays by the rules; the bots go first if `slow`. */
function playUntil(practice, stop, slow = false) {
  return after(practice, (table) => {
    while (!stop(table.run)) {
      const { player, bots } = offersOf(practice, table);
      if (bots[0] && (slow || !player[0])) letBotMove(table, bots[0]);
      else if (!player[0]) return;
      else submit(table, { input: player[0].serial, answer: botMove(table.run.world, player[0]) });
    }
  });
}

const finished = (practice, slow) => playUntil(practice, () => false, slow);
const hinted = (practice) => after(practice, (table) => takeHint(table, 0));

function answering(practice, submission) {
  let feedback;
  const next = after(practice, (table) => (feedback = submit(table, submission, practice.seat)));
  return { practice: next, feedback };
}

describe.each(ALGORITHM_NAMES)('random scenarios of %s', (algorithm) => {
  test.each(['one', 'every'])('with %s seat, vary and end in an election', (seats) => {
    const scenarios = new Set();
    for (let seed = 0; seed < 20; seed += 1) {
      const random = seededRandom(seed);
      const scenario = randomScenario(algorithm, seats, random);
      const seat = seats === 'one' ? randomSeat(scenario, random) : undefined;
      const practice = finished(begin({ scenario, seat }), seed % 2 === 0);
      const { marks } = scoreOf(practice);
      expect(endingAt(tableOf(practice)).outcome).toBe('elected');
      expect(marks.right).toBe(answered(marks));
      expect(marks.right).toBeGreaterThanOrEqual(2);
      scenarios.add(JSON.stringify(scenario));
    }
    expect(scenarios.size).toBeGreaterThan(15);
  });
});

test('refusals tell more each time, and cost that one input', () => {
  let practice = begin({ seat: 1 });
  const refusals = [1, 2, 3].map(() => {
    const outcome = answering(practice, { input: 0, answer: NOTHING });
    practice = outcome.practice;
    return outcome.feedback.refusal;
  });
  expect(refusals.map(({ rule }) => rule)).toEqual([undefined, 'start', 'start']);
  expect(refusals.map(({ answer }) => answer?.sends.length)).toEqual([undefined, undefined, 3]);
  expect(seatAt(tableOf(practice), 1).help[0].refusal).toEqual(refusals[2]);
  expect(scoreOf(finished(practice))).toEqual({
    marks: { right: 3, hinted: 0, wrong: 1, missed: 0 },
    leftToBots: 0,
    toRevise: ['start'],
  });
});

test('a hint costs the input, and stops at the answer', () => {
  const practice = [1, 2, 3, 4].reduce(hinted, begin({ seat: 1 }));
  expect(seatAt(tableOf(practice), 1).help[0].hint.stage).toBe(3);
  expect(scoreOf(finished(practice)).marks).toMatchObject({ hinted: 1, right: 3 });
});

test('a rule that a hint revealed is to be revised, though bots then made the move', () => {
  expect(scoreOf(after(hinted(begin({ seat: 1 })), letBotsFinish)).toRevise).toEqual(['start']);
});

test('consequences mode sends a wrong answer and keeps quiet about it', () => {
  const scenario = { ...SCENARIO, events: [1, 2].map((start) => ({ at: 0, start })) };
  const start = begin({ scenario, mode: 'consequences' });
  const { practice, feedback } = answering(start, { input: 0, answer: NOTHING });
  expect(feedback).toEqual({});
  expect(historyAt(tableOf(practice), 1)).toMatchObject([{ applied: true, verdict: undefined }]);
});

test.each([
  ['not-offered', begin({ seat: 2 }), NOTHING],
  ['unknown-id', begin({ seat: 1 }), { sends: [], leader: 9 }],
])('an impossible move (%s) changes nothing', (code, practice, answer) => {
  expect(() => answering(practice, { input: 0, answer })).toThrow(
    expect.objectContaining({ code }),
  );
  expect(practice.saved).toMatchObject({ steps: [], help: [] });
});

test('inputs left to the bots cost nothing, and inherited ones are not counted', () => {
  const left = after(begin({ seat: 1 }), letBotsFinish);
  expect(scoreOf(left)).toEqual({
    marks: { right: 0, hinted: 0, wrong: 0, missed: 0 },
    leftToBots: 4,
    toRevise: [],
  });
  const playedOn = begin({ seat: 1, steps: [left.saved.steps[0].step] });
  expect(scoreOf(finished(playedOn)).marks.right).toBe(3);
});

test('a run is in progress from the first thing that the player does until it ends', () => {
  const fresh = begin({ seat: 1 });
  expect([fresh, hinted(fresh), finished(fresh)].map(isInProgress)).toEqual([false, true, false]);
});
