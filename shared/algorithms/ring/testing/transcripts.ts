import { starting } from '../../../sim/testing/scenarios';

export default [
  {
    title: 'one starter, on a ring with a dead process',
    variants: ['ring', 'ring-chang-roberts'],
    scenario: { processes: [2, 9, 5, 0], down: [9], events: starting(2) },
    lines: `
      P2 start              | start           | election(2)→next         | candidate, participant
      P5 election(2) from 2 | election-lower  | election(5)→next         | candidate, participant
      P0 election(5) from 5 | election-higher | election(5)→next         | non-leader, participant
      P2 election(5) from 0 | election-higher | election(5)→next         | non-leader, participant
      P5 election(5) from 2 | election-own    | elected(5)→next, names 5 | leader, not-participant
      P0 elected(5) from 5  | elected-other   | elected(5)→next, names 5 | non-leader, not-participant
      P2 elected(5) from 0  | elected-other   | elected(5)→next, names 5 | non-leader, not-participant
      P5 elected(5) from 2  | elected-own     | nothing                  | leader, not-participant`,
    outcome: 'elected',
  },
  {
    title: 'two starters, and no token is dropped',
    variants: ['ring'],
    scenario: { processes: [1, 2], events: starting(1, 2) },
    lines: `
      P1 start              | start           | election(1)→next         | candidate, participant
      P2 start              | start           | election(2)→next         | candidate, participant
      P2 election(1) from 1 | election-lower  | election(2)→next         | candidate, participant
      P1 election(2) from 2 | election-higher | election(2)→next         | non-leader, participant
      P1 election(2) from 2 | election-higher | election(2)→next         | non-leader, participant
      P2 election(2) from 1 | election-own    | elected(2)→next, names 2 | leader, not-participant
      P2 election(2) from 1 | election-own    | elected(2)→next, names 2 | leader, not-participant
      P1 elected(2) from 2  | elected-other   | elected(2)→next, names 2 | non-leader, not-participant
      P1 elected(2) from 2  | elected-other   | elected(2)→next, names 2 | non-leader, not-participant
      P2 elected(2) from 1  | elected-own     | nothing                  | leader, not-participant
      P2 elected(2) from 1  | elected-own     | nothing                  | leader, not-participant`,
    outcome: 'elected',
  },
  {
    title: 'a participant does not stand again, but one that recovers has forgotten',
    variants: ['ring-chang-roberts'],
    scenario: { processes: [1, 2], events: starting(1, 2, 2) },
    lines: `
      P1 start              | start                      | election(1)→next         | candidate, participant
      P2 start              | start                      | election(2)→next         | candidate, participant
      P2 start              | start-participant          | nothing                  | candidate, participant
      P2 election(1) from 1 | election-lower-participant | nothing                  | candidate, participant
      P1 election(2) from 2 | election-higher            | election(2)→next         | non-leader, participant
      crash 1
      recover 1
      P1 recover            | start                      | election(1)→next         | candidate, participant
      P2 election(2) from 1 | election-own               | elected(2)→next, names 2 | leader, not-participant
      P2 election(1) from 1 | election-lower             | election(2)→next         | candidate, participant`,
    outcome: 'unfinished',
  },
  {
    title: 'a token sent the wrong way is treated like any other',
    variants: ['ring', 'ring-chang-roberts'],
    scenario: { processes: [3, 1, 2], events: starting(3) },
    lines: `
      P3 start              | start           | ! election(3)→previous | candidate, participant
      P2 election(3) from 3 | election-higher | election(3)→next       | non-leader, participant`,
    outcome: 'unfinished',
  },
  {
    title: 'the starter picks the highest on the list, and ends the second lap',
    variants: ['ring-list'],
    scenario: { processes: [3, 9, 5, 0], down: [9], events: starting(3) },
    lines: `
      P3 start                  | start            | election[3]→next              | undecided
      P5 election[3] from 3     | list-new         | election[3 5]→next            | undecided
      P0 election[3 5] from 5   | list-new         | election[3 5 0]→next          | undecided
      P3 election[3 5 0] from 0 | list-back        | elected(5 by 3)→next, names 5 | non-leader
      P5 elected(5 by 3) from 3 | elected-by-other | elected(5 by 3)→next, names 5 | leader
      P0 elected(5 by 3) from 5 | elected-by-other | elected(5 by 3)→next, names 5 | non-leader
      P3 elected(5 by 3) from 0 | elected-by-you   | nothing                       | non-leader`,
    outcome: 'elected',
  },
  {
    title: 'a process that recovers alone elects itself',
    variants: ['ring-list'],
    scenario: { processes: [0, 1], down: [0, 1], events: [{ at: 0, recover: 0 }] },
    lines: `
      P0 recover                | start          | election[0]→next              | undecided
      P0 election[0] from 0     | list-back      | elected(0 by 0)→next, names 0 | leader
      P0 elected(0 by 0) from 0 | elected-by-you | nothing                       | leader`,
    outcome: 'elected',
  },
];
