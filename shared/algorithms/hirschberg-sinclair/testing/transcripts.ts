import { starting } from '../../../model/scenario';

export default [
  {
    title: 'a weak starter wakes the strongest, whose probes come home with reach 2',
    variants: ['hirschberg-sinclair'],
    scenario: { processes: [1, 2], events: starting([1, 1]) },
    lines: `
      P1 start             | start             | probe(1 1)→next, probe(1 1)→previous | candidate
      P1 start             | start-stood       | nothing                              | candidate
      P2 probe(1 1) from 1 | probe-lower       | probe(2 1)→next, probe(2 1)→previous | candidate
      P2 probe(1 1) from 1 | probe-lower-stood | nothing                              | candidate
      P1 probe(2 1) from 2 | probe-last-hop    | reply(2)→previous                    | candidate
      P1 probe(2 1) from 2 | probe-last-hop    | reply(2)→next                        | candidate
      P2 reply(2) from 1   | reply-first       | nothing                              | candidate
      P2 reply(2) from 1   | reply-both        | probe(2 2)→next, probe(2 2)→previous | candidate
      P1 probe(2 2) from 2 | probe-onward      | probe(2 1)→next                      | candidate
      P1 probe(2 2) from 2 | probe-onward      | probe(2 1)→previous                  | candidate
      P2 probe(2 1) from 1 | probe-own         | elected(2)→next, names 2             | leader
      P2 probe(2 1) from 1 | probe-own-again   | nothing                              | leader
      P1 elected(2) from 2 | elected-other     | elected(2)→next, names 2             | non-leader
      P2 elected(2) from 1 | elected-own       | nothing                              | leader`,
    outcome: 'elected',
  },
  {
    title: 'a Reply travels on, and two from one side are not both sides',
    variants: ['hirschberg-sinclair'],
    scenario: { processes: [1, 2, 3], events: starting([3]) },
    lines: `
      P3 start             | start          | ! probe(3 1)→next, reply(2)→next, reply(1)→next | candidate
      P1 probe(3 1) from 3 | probe-last-hop | ! reply(3)→previous, reply(3)→previous          | not-stood
      P1 reply(2) from 3   | reply-other    | reply(2)→next                                   | not-stood
      P1 reply(1) from 3   | reply-stray    | nothing                                         | not-stood
      P3 reply(3) from 1   | reply-first    | nothing                                         | candidate
      P3 reply(3) from 1   | reply-first    | nothing                                         | candidate`,
    outcome: 'unfinished',
  },
];
