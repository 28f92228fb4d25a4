import { expect } from 'vitest';
import { holdToClaims } from '../../../teaching/stories/testing/claims';
import story from '.';

const DIES_OUT = { crowns: [], inTheEnd: { crowns: [], quiet: true } };
const CIRCLES = { crowns: [], inTheEnd: { crowns: [], quiet: false } };
const NOBODY = { 2: null, 3: null, 4: null };
const BOTH_START = '2>5 election 2, 5>3 election 5';

const BOTH_RINGS = {
  'Five servers': { names: { ...NOBODY, 5: null, 8: null } },
  'One *leader*': { crowns: [8], names: { 2: 8, 3: 8, 4: 8, 5: 8 } },
  'You are P5': { you: 5, crowns: [], drawn: '' },
  'P4 does the same': { crowns: [4, 5] },
  'Nobody ever speaks': { inTheEnd: { sent: { election: 0 } } },
  'It has done a whole *lap*': { drawn: '', inTheEnd: { quiet: true } },
  'the same news goes round': { inTheEnd: { quiet: false } },
};

const CHANG_ROBERTS = {
  'You *stand*': { drawn: '5>3 election 5' },

  'the *previous* process stands first': { drawn: '8>5 election 8' },
  'each id is forgotten after one step': CIRCLES,
  'The token stops with you': { names: { ...NOBODY, 5: 8 }, ...DIES_OUT },
  '8 beats your 5': { drawn: '3>4 election 8, 5>3 election 8' },

  '*down*. {election 2} reaches you': { down: [8], drawn: '2>5 election 2' },
  'The 2 goes all the way round': {
    crowns: [2],
    drawn: '3>4 election 2, 4>2 election 2, 5>3 election 2',
  },
  'That was the only token': DIES_OUT,
  'Your 5 beats the 2': { drawn: BOTH_START },

  'Your {election 5} goes all the way round': {
    drawn: '2>5 election 5, 3>4 election 5, 4>2 election 5, 5>3 election 5',
  },
  'Nobody can beat it': CIRCLES,
  'The others saw a 5 go by': { crowns: [5], names: NOBODY, inTheEnd: { sent: { elected: 0 } } },
  'Nobody replaced your id': { crowns: [5], drawn: '5>3 elected 5' },
  'the others name you as leader': { names: { 3: 5, 4: 5 } },
  'Your {elected 5} comes back': { drawn: '2>5 elected 5', names: { 2: 5, 3: 5, 4: 5 } },

  'you and P2 stand at once': { drawn: BOTH_START, notes: { 2: 'participant', 3: '' } },
  'you are already a participant': { drawn: BOTH_START, notes: { 5: 'participant' } },
  'two needless laps': {
    drawn: '3>4 election 5, 5>3 election 5',
    inTheEnd: { sent: { election: 9, elected: 8 } },
  },
  'Both tokens get home': { crowns: [2, 5] },
  'dropping it is safe': {
    drawn: '3>4 election 5',
    inTheEnd: { crowns: [5], sent: { election: 5, elected: 4 } },
  },

  'So it stands': { down: [], names: { 8: null }, drawn: '8>5 election 8' },
  'Even if all stand': { crowns: [8], inTheEnd: { sent: { elected: 5 } } },
};

const TANENBAUM = {
  'so far, only yours': { drawn: '5>3 election 5' },

  '*down*. P2’s {election [2]} reaches you': { down: [8], drawn: '2>5 election 2' },
  'Everyone starts a list of its own': CIRCLES,
  'with only 2 on it': { crowns: [2], drawn: '3>4 election 2, 4>2 election 2, 5>3 election 2' },
  'Everyone adds its id': {
    drawn: '2>5 election 2, 3>4 election 2,5,3, 4>2 election 2,5,3,4, 5>3 election 2,5',
  },

  'brings your list back': { down: [], drawn: expect.stringContaining('8>5 election 5,3,4,2,8') },
  'You lead only because you started': { crowns: [5], down: [] },
  'Only you know the result': { names: { ...NOBODY, 5: 8, 8: null }, ...DIES_OUT },
  '8 is the highest on the list': { names: { 5: 8 }, drawn: '5>3 elected 8,5' },

  'What should P3 do?': { names: { 3: null }, drawn: '5>3 elected 8,5' },
  'The news stops at P3': { names: { 3: 8, 4: null }, ...DIES_OUT },
  'they take no note': {
    names: NOBODY,
    drawn: '2>8 elected 8,5, 3>4 elected 8,5, 4>2 elected 8,5',
  },
  'they name P8 as leader': { names: { 3: 8, 4: 8 } },
  'P8 learns that it has won': { crowns: [8], drawn: '2>8 elected 8,5, 8>5 elected 8,5' },
  'is back with you': { drawn: '8>5 elected 8,5' },

  'you and P2 start at once': { down: [8], drawn: BOTH_START },
  'your own list is still on its way': { drawn: BOTH_START },
  'P2 drops yours': DIES_OUT,
  'P2’s list lacks your id': { drawn: '2>5 elected 4,2, 5>3 elected 5,5' },
  'both announce you': {
    drawn: expect.stringMatching(/2>5 elected 5,2.*5>3 elected 5,5/),
    inTheEnd: { crowns: [5], quiet: true },
  },

  'So it starts a list': { down: [], names: { 8: null }, drawn: '8>5 election 8' },
  'This is Tanenbaum’s ring': { crowns: [8], drawn: expect.stringContaining('8,5,3,4,2') },
};

holdToClaims(story, { ...BOTH_RINGS, ...CHANG_ROBERTS, ...TANENBAUM });
