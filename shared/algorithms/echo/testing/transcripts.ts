import { starting } from '../../../model/scenario';

const TRIANGLE_WITH_TAIL = {
  processes: [1, 2, 3, 4],
  edges: [
    [1, 2],
    [2, 3],
    [3, 1],
    [3, 4],
  ],
};

export default [
  {
    title: 'the higher wave puts out the lower, and its starter wins',
    variants: ['echo'],
    scenario: { ...TRIANGLE_WITH_TAIL, events: starting([1, 2, 2]) },
    lines: `
      P1 start             | start         | wave(1)→2, wave(1)→3                | in-wave
      P2 start             | start         | wave(2)→1, wave(2)→3                | in-wave
      P2 start             | start-in-wave | nothing                             | in-wave
      P2 wave(1) from 1    | wave-lower    | nothing                             | in-wave
      P3 wave(2) from 2    | join          | wave(2)→1, wave(2)→4                | in-wave
      P3 wave(1) from 1    | wave-lower    | nothing                             | in-wave
      P1 wave(2) from 3    | join          | wave(2)→2                           | in-wave
      P4 wave(2) from 3    | join-as-leaf  | wave(2)→3                           | in-wave
      P3 wave(2) from 4    | note          | nothing                             | in-wave
      P1 wave(2) from 2    | echo          | wave(2)→3                           | in-wave
      P3 wave(2) from 1    | echo          | wave(2)→2                           | in-wave
      P2 wave(2) from 1    | note          | nothing                             | in-wave
      P2 wave(2) from 3    | win           | elected(2)→1, elected(2)→3, names 2 | knows
      P1 elected(2) from 2 | elected       | elected(2)→3, names 2               | knows
      P3 elected(2) from 1 | elected       | elected(2)→2, elected(2)→4, names 2 | knows
      P3 elected(2) from 2 | elected-known | nothing                             | knows
      P2 elected(2) from 3 | elected-known | nothing                             | knows
      P4 elected(2) from 3 | elected       | names 2                             | knows`,
    outcome: 'elected',
  },
  {
    title: 'a Wave sent twice counts once',
    variants: ['echo'],
    scenario: { ...TRIANGLE_WITH_TAIL, events: starting([4]) },
    lines: `
      P4 start          | start         | ! wave(4)→3, wave(4)→3 | in-wave
      P3 wave(4) from 4 | join          | wave(4)→1, wave(4)→2   | in-wave
      P3 wave(4) from 4 | wave-repeated | nothing                | in-wave`,
    outcome: 'unfinished',
  },
];
