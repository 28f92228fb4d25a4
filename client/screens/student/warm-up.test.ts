import { expect, it } from 'vitest';
import { ALGORITHMS } from '../../../shared/algorithms';
import { idsWrittenOn } from '../../../shared/model/kinds';
import { submit } from '../../../shared/referee/table';
import { seatAt } from '../../../shared/referee/table-views';
import { warmUpFor } from './warm-up';

it.each(ALGORITHMS)('the warm-up of $name has a message to answer and one to send', (algorithm) => {
  const { table, player, expected } = warmUpFor(algorithm);
  const seat = seatAt(table, player);
  const feedbackOn = (answer) => submit(table, { input: seat.inputs[0].serial, answer });
  expect(seat.inputs).toMatchObject([{ type: 'message' }]);
  expect(seat.knownIds).toEqual(
    expect.arrayContaining(expected.sends.flatMap((message) => idsWrittenOn(algorithm, message))),
  );
  expect(feedbackOn({ sends: [] }).refusal.slip).toBe('missing');
  expect(feedbackOn({ ...expected, leader: 1 }).refusal.slip).toMatch(/^named-/);
  expect(feedbackOn(expected)).toEqual({ verdict: 'right' });
});
