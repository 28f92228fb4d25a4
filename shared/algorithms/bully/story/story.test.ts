import { holdToClaims } from '../../../teaching/stories/testing/claims';
import story from '.';

const NEVER = { crowns: [], inTheEnd: { crowns: [], sent: { coordinator: 0 } } };
const UNANSWERED = '3>4 election lost, 3>5 election lost';
const ANNOUNCED = '3>1 coordinator, 3>2 coordinator';

holdToClaims(story, {
  'Five servers': { names: { 1: null, 2: null, 3: null, 4: null, 5: null } },
  'With two leaders': { crowns: [2, 4] },
  'So only one may lead': { crowns: [5], names: { 1: 5, 2: 5, 3: 5, 4: 5 } },

  'and sales stop': { down: [5], crowns: [], names: { 1: 5, 2: 5, 3: 5, 4: 5 } },
  'You are P3': { you: 3, down: [5], drawn: '' },
  'P2 notices too': { crowns: [2, 3] },
  'P4 has noticed nothing': { names: { 3: 4, 4: 5 }, ...NEVER },
  'The one to P5 is lost': { drawn: '3>4 election, 3>5 election lost' },

  'Suppose P4 has crashed too': { down: [4, 5], drawn: UNANSWERED },
  'You wait. And wait.': { crowns: [], inTheEnd: { crowns: [], quiet: true } },
  'You ask again, and again': { drawn: UNANSWERED, inTheEnd: { crowns: [], quiet: false } },
  'Asking starts your *timer*': { timers: [3], drawn: UNANSWERED },

  'nobody has answered': { rings: [3], inTheEnd: { sent: { ok: 0 } } },
  'Only you know': { crowns: [3], names: { 1: 5, 2: 5 }, down: [4, 5] },
  'You *announce* yourself': { crowns: [3], drawn: ANNOUNCED },
  'P1 and P2 now name you': { crowns: [3], names: { 1: 3, 2: 3 }, drawn: ANNOUNCED },

  'P2 notices first': { drawn: '2>3 election, 2>4 election lost, 2>5 election lost' },
  'P2 hears nothing': { crowns: [2, 3], inTheEnd: { sent: { ok: 0 } } },
  'the wrong process leads': { crowns: [2], names: { 3: 2 }, inTheEnd: { crowns: [2] } },
  'You answer {ok}': { drawn: '3>2 ok', inTheEnd: { crowns: [3] } },

  'makes P2 stand back': { drawn: '3>2 ok' },
  'Nobody ever announces': NEVER,
  'In the same move': { drawn: `3>2 ok, ${UNANSWERED}` },
  'Now P1 asks you too': { drawn: '1>3 election, 3>1 ok' },

  'now P4 is alive': { drawn: '3>4 election, 3>5 election lost, 4>3 ok', timers: [3] },
  'P4 crashes before it can announce': { down: [4, 5], rings: [3], names: { 3: 5 }, drawn: '' },
  'The promise crashed with P4': NEVER,
  'You now name P4': { names: { 3: 4 }, down: [4, 5] },
  'this time you win': { crowns: [3], drawn: `${ANNOUNCED}, ${UNANSWERED}` },

  'P5 is about to *recover*': { crowns: [3], down: [4, 5] },
  'alive, but does not lead': { down: [4], names: { 5: null }, inTheEnd: { crowns: [3] } },
  'P5 puts its crown back on': { crowns: [3, 5], drawn: '' },
  'takes your crown': { crowns: [5], names: { 1: 5, 2: 5, 3: 5 } },

  'even P4 asks the silent leader': { drawn: '4>5 election lost' },
  'to the lower ids only': {
    crowns: [4],
    drawn: '4>1 coordinator, 4>2 coordinator, 4>3 coordinator',
  },
  'You ask only P4': { drawn: '3>4 election' },
  'still includes P5': { drawn: '4>3 ok, 4>5 election lost' },
  'P5 sends nothing until its timer rings': { drawn: '', timers: [5], inTheEnd: { crowns: [5] } },
  'higher ids too': { drawn: `${ANNOUNCED}, 3>4 coordinator lost, 3>5 coordinator lost` },
});
