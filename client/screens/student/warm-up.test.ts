import { expect, it } from 'vitest';
import { ALGORITHMS } from '../../../shared/algorithms';
import { idsWrittenOn } from '../../../shared/model/message';
import { warmUpFor } from './warm-up';

it.each(ALGORITHMS)('the warm-up of $name has a message to answer and one to send', (algorithm) => {
  const { seat, expected, judge } = warmUpFor(algorithm);
  expect(seat.inputs).toMatchObject([{ type: 'message' }]);
  expect(seat.knownIds).toEqual(expect.arrayContaining(expected.sends.flatMap(idsWrittenOn)));
  expect(judge(expected)).toEqual([]);
  expect(judge({ sends: [] })).toContain('missing');
  expect(judge({ ...expected, leader: 1 })).toEqual(['misnamed']);
});
