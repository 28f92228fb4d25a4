import { moveRecords } from '../../shared/referee/run';
import { expect, expectAccessible, test } from './testing';

const MOST_TAPS = 6;

/** Counts the taps of each move on a page. */
function countTaps() {
  window.taps = [0];
  const count = ({ target }) => {
    window.taps[window.taps.length - 1] += 1;
    if (/^(Send|Confirm|Do nothing)$/.test(target.textContent.trim())) window.taps.push(0);
  };
  addEventListener('click', count, { capture: true });
}

function withWrong(field) {
  return ({ sends, leader }) => ({
    sends: sends.map((message) => ({ ...message, [field]: message[field] + 1 })),
    leader,
  });
}

const GAMES = [
  {
    scenario: {
      algorithm: 'raft',
      processes: [1, 2, 3, 4, 5],
      logs: { 1: [1, 1], 2: [1], 3: [1], 4: [1, 1], 5: [1, 2] },
      timeouts: { election: { 1: [7, 14], 2: [14], 3: [14], 4: [9, 14], 5: [14] } },
      events: [{ at: 8, crash: 1 }],
    },
    turn: { process: 5, on: { from: 1 } },
    shows: /Its log\s*1\s*1\s*Your log\s*1\s*2/,
    slip: withWrong('term'),
    leader: 4,
  },
  {
    scenario: {
      algorithm: 'hirschberg-sinclair',
      processes: [4, 9, 2, 6, 3],
      events: [{ at: 0, start: 9 }],
    },
    turn: { process: 9, on: 'start' },
    shows: /a leader is needed/,
    slip: withWrong('hops'),
    leader: 9,
  },
  {
    scenario: {
      algorithm: 'echo',
      processes: [1, 2, 3, 4, 5],
      edges: [
        [1, 2],
        [1, 3],
        [2, 3],
        [3, 4],
        [3, 5],
      ],
      events: [{ at: 0, start: 1 }],
    },
    turn: { process: 3, on: { from: 1 } },
    shows: /P1\s+sent you.*Wave 1/,
    slip: ({ sends }) => ({ sends: sends.map((message) => ({ ...message, id: 3 })) }),
    leader: 1,
  },
];

for (const { scenario, turn, shows, slip, leader } of GAMES) {
  const tag = scenario.algorithm === 'raft' ? [] : '@release';
  test(
    `five students play ${scenario.algorithm}, at six taps a move at most`,
    { tag },
    async ({ classroom }) => {
      const room = await classroom({ scenario });
      await room.join(5);
      for (const { page } of room.phones) await page.evaluate(countTaps);
      await room.start();
      const { table } = room;
      const { page, refusal } = table.phone(turn.process);

      await table.play({ until: turn });
      await expect(page.getByRole('region', { name: 'Your input' })).toContainText(shows);
      await expectAccessible(page);
      await table.answer(turn, slip);
      await expect(refusal).toContainText('check what you wrote on it');
      await table.answer(turn);
      // Putting a move right, and turning to another input first, are no usual moves.
      await page.evaluate(() => (window.taps = [0]));
      await table.play();

      expect(await table.result()).toMatchObject({ outcome: 'elected', leader });
      const wrong = moveRecords(await table.run()).filter(({ verdict }) => verdict === 'wrong');
      expect(wrong).toMatchObject([{ step: turn, applied: null }]);
      for (const phone of room.phones) {
        await expect(phone.page.getByText(`P${leader} elected`).first()).toBeVisible();
        expect(Math.max(...(await phone.page.evaluate(() => window.taps)))).toBeLessThanOrEqual(
          MOST_TAPS,
        );
      }
      await room.nextUntil('replay');
      await expect(room.projector.getByRole('slider')).toBeAttached();
    },
  );
}
