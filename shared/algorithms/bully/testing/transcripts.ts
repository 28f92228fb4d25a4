import { BULLIES, starting } from '../../../sim/testing/scenarios';

const fourWithoutFourth = { processes: [1, 2, 3, 4], down: [4] };

export default [
  {
    title: 'the lowest notices, and everyone joins in once',
    variants: ['bully'],
    scenario: { ...fourWithoutFourth, events: starting(1) },
    lines: `
      P1 start              | start          | election→2, election→3, election→4    | asking, timer at 2
      P2 election from 1    | election       | ok→1, election→3, election→4          | asking, timer at 2
      P3 election from 2    | election       | ok→2, election→4                      | asking, timer at 2
      P3 election from 1    | election-busy  | ok→1                                  | asking
      P1 ok from 3          | ok             | nothing                               | waiting, timer at 6
      P1 ok from 2          | ok-late        | nothing                               | waiting
      P2 ok from 3          | ok             | nothing                               | waiting, timer at 6
      P3 timeout            | timeout-asking | coordinator→1, coordinator→2, names 3 | idle
      P2 coordinator from 3 | coordinator    | names 3                               | idle
      P1 coordinator from 3 | coordinator    | names 3                               | idle`,
    outcome: 'elected',
  },
  {
    title: 'only the process that notices skips the suspect, and only the one it remembers',
    variants: ['bully-coulouris'],
    scenario: { ...fourWithoutFourth, events: starting(1) },
    lines: `
      P1 start              | start          | election→2, election→3                | asking, timer at 2
      P2 election from 1    | election       | ok→1, election→3, election→4          | asking, timer at 2
      P3 election from 1    | election       | ok→1, election→4                      | asking, timer at 2
      P3 election from 2    | election-busy  | ok→2                                  | asking
      P1 ok from 2          | ok             | nothing                               | waiting, timer at 6
      P1 ok from 3          | ok-late        | nothing                               | waiting
      P2 ok from 3          | ok             | nothing                               | waiting, timer at 6
      P3 timeout            | timeout-asking | coordinator→1, coordinator→2, names 3 | idle
      P1 coordinator from 3 | coordinator    | names 3                               | idle
      P2 coordinator from 3 | coordinator    | names 3                               | idle
      crash 3
      start 2
      P2 start              | start          | election→4                            | asking, timer at 4
      P2 timeout            | timeout-asking | coordinator→1, names 2                | idle
      P1 coordinator from 2 | coordinator    | names 2                               | idle`,
    outcome: 'elected',
  },
  {
    title: 'the second highest notices, and announces without asking',
    variants: ['bully-coulouris'],
    scenario: { processes: [1, 2, 3], down: [3], events: starting(2) },
    lines: `
      P2 start              | start       | coordinator→1, names 2 | idle
      P1 coordinator from 2 | coordinator | names 2                | idle`,
    outcome: 'elected',
  },
  {
    title: 'even the highest waits for its timer, and then tells everyone',
    variants: ['bully-tanenbaum'],
    scenario: { processes: [1, 2, 3], events: starting(1) },
    lines: `
      P1 start              | start          | election→2, election→3                | asking, timer at 2
      P2 election from 1    | election       | ok→1, election→3                      | asking, timer at 2
      P3 election from 1    | election       | ok→1                                  | asking, timer at 2
      P3 election from 2    | election-busy  | ok→2                                  | asking
      P1 ok from 2          | ok             | nothing                               | waiting, timer at 6
      P1 ok from 3          | ok-late        | nothing                               | waiting
      P2 ok from 3          | ok             | nothing                               | waiting, timer at 6
      P3 timeout            | timeout-asking | coordinator→1, coordinator→2, names 3 | idle
      P1 coordinator from 3 | coordinator    | names 3                               | idle
      P2 coordinator from 3 | coordinator    | names 3                               | idle`,
    outcome: 'elected',
  },
  {
    title: 'every Election starts another election',
    variants: ['bully-restart'],
    scenario: { ...fourWithoutFourth, events: starting(1) },
    lines: `
      P1 start              | start          | election→2, election→3, election→4                   | asking, timer at 2
      P2 election from 1    | election       | ok→1, election→3, election→4                         | asking, timer at 2
      P3 election from 1    | election       | ok→1, election→4                                     | asking, timer at 2
      P3 election from 2    | election       | ok→2, election→4                                     | asking, timer at 2
      P1 ok from 2          | ok             | nothing                                              | waiting, timer at 6
      P1 ok from 3          | ok-late        | nothing                                              | waiting
      P2 ok from 3          | ok             | nothing                                              | waiting, timer at 6
      P3 timeout            | timeout-asking | coordinator→1, coordinator→2, coordinator→4, names 3 | idle
      P1 coordinator from 3 | coordinator    | names 3                                              | idle
      P2 coordinator from 3 | coordinator    | names 3                                              | idle`,
    outcome: 'elected',
  },
  {
    title: 'a sitting coordinator answers an Election with OK and a new announcement',
    variants: ['bully', 'bully-restart'],
    scenario: { processes: [1, 2], events: starting(1, 1) },
    lines: `
      P1 start              | start       | election→2                   | asking, timer at 2
      P1 start              | start-busy  | nothing                      | asking
      P2 election from 1    | election    | ok→1, coordinator→1, names 2 | idle
      P1 ok from 2          | ok          | nothing                      | waiting, timer at 6
      P1 coordinator from 2 | coordinator | names 2                      | idle`,
    outcome: 'elected',
  },
  {
    title: 'the process that said OK dies, and the asker tries again',
    variants: BULLIES,
    scenario: { processes: [1, 2, 3], down: [1, 3], events: [{ at: 0, recover: 1 }] },
    lines: `
      start 1
      P1 recover         | recover         | election→2, election→3 | asking, timer at 2
      P1 start           | start-busy      | nothing                | asking
      P2 election from 1 | election        | ok→1, election→3       | asking, timer at 2
      crash 2
      P1 ok from 2       | ok              | nothing                | waiting, timer at 6
      P1 timeout         | timeout-waiting | election→2, election→3 | asking, timer at 8`,
    outcome: 'unfinished',
  },
  {
    title: 'messages that only a classmate’s slip can bring',
    variants: BULLIES,
    scenario: { processes: [1, 2, 3], down: [1, 3], events: [{ at: 0, recover: 1 }] },
    lines: `
      P1 recover            | recover                | ! coordinator→2, coordinator→2, ok→2 | asking, timer at 2
      P2 coordinator from 1 | coordinator-lower      | election→3                           | asking, timer at 2
      P2 coordinator from 1 | coordinator-lower-busy | nothing                              | asking
      P2 ok from 1          | unspecified            | election→1                           | asking
      P1 election from 2    | unspecified            | nothing                              | asking`,
    outcome: 'unfinished',
  },
];
