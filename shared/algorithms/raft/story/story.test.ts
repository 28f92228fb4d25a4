import { holdToClaims } from '../../../teaching/stories/testing/claims';
import story from '.';

const NEVER = { crowns: [], inTheEnd: { crowns: [] } };
const HEARTBEATS = '3>1 heartbeat, 3>2 heartbeat, 3>4 heartbeat, 3>5 heartbeat';
const FOLLOWING_YOU = { crowns: [3], names: { 1: 3, 2: 3, 4: 3, 5: 3 } };
const TERM_2 = { 1: 'term 2', 3: 'term 2', 4: 'term 2', 5: 'term 2' };

holdToClaims(story, {
  'Five servers': { crowns: [5], names: { 1: 5, 2: 5, 3: 5, 4: 5 } },
  'The network is *cut*': { cut: true, crowns: [5], down: [] },
  'the highest on each side': { cut: true, crowns: [3, 5], inTheEnd: { crowns: [3, 5] } },

  'Each process has a *timer*': { you: 3, crowns: [], timers: [1, 2, 3, 4, 5] },
  'you *stand* as *candidate*': {
    notes: { 3: 'Candidate' },
    drawn: '3>1 request-vote, 3>2 request-vote, 3>4 request-vote lost, 3>5 request-vote lost',
  },
  'P4 stands too': { drawn: '1>3 vote, 2>3 vote, 5>4 vote', notes: { 4: 'Candidate' } },
  'Two leaders again': { crowns: [3, 4], stale: [] },
  'Neither side can reach five': { notes: { 3: '3 of 5 votes', 4: '2 of 5 votes' }, ...NEVER },
  'is a *majority*': { crowns: [3], notes: { 3: '3 of 5 votes' }, inTheEnd: { crowns: [3] } },

  'you have just won': { cut: false, crowns: [3], timers: [1, 2, 4, 5] },
  'stands against a healthy leader': { crowns: [3], notes: { 1: 'Candidate' } },
  'restarts their timers': { drawn: HEARTBEATS, timers: [1, 2, 4, 5] },
  'your *followers*': { ...FOLLOWING_YOU, inTheEnd: { sent: { 'request-vote': 4 } } },

  'P4 asks for it too': { drawn: '3>2 vote, 4>3 request-vote' },
  'Both reach a majority': { crowns: [2, 4], stale: [], drawn: '3>2 vote, 3>4 vote' },
  'You answer {refuse}': { drawn: '3>4 refuse', crowns: [2], inTheEnd: { crowns: [2] } },

  'P2 crashes': { down: [2], rings: [3] },
  'P2 may never come back': NEVER,
  'they all refuse you': { drawn: '1>3 refuse, 4>3 refuse, 5>3 refuse', ...NEVER },
  'You stand in term 2': {
    notes: { 1: 'term 1', 3: 'term 2' },
    drawn: '3>1 request-vote 2, 3>4 request-vote 2, 3>5 request-vote 2',
  },
  'a fresh start': {
    notes: TERM_2,
    names: { 1: null, 4: null, 5: null },
    drawn: '1>3 vote 2, 4>3 vote 2, 5>3 vote 2',
  },

  'its crown is *stale*': { cut: true, crowns: [3, 5], stale: [5], notes: { 3: 'term 2' } },
  'only you can sell': { cut: true, stale: [5], names: { 1: 3, 2: 3, 4: 5 } },
  'The cut *heals*': { cut: false, drawn: '5>3 heartbeat 1', notes: { 3: 'term 2' } },
  'Everyone goes back to P5': { crowns: [5], names: { 1: 5, 2: 5, 3: 5, 4: 5 } },
  'A lower term is old news': { drawn: '3>5 refuse 2', crowns: [3, 5] },

  'P5 still wears its crown': { stale: [5], drawn: '3>5 refuse 2' },
  'costs you your crown': { crowns: [], drawn: '5>3 request-vote 3' },
  'P4 still sends its customers there': { stale: [5], names: { 1: 3, 2: 3, 4: 5 } },
  'all five agree again': { ...FOLLOWING_YOU, notes: TERM_2, drawn: HEARTBEATS },

  'keeps a *log*': { notes: { 3: 'log [1, 2]' } },
  'P2 asks for your vote in term 3': { drawn: '2>3 request-vote 3' },
  'its log lacks the sale made in term 2': { crowns: [2], notes: { 2: 'log [1, 1, 1]' } },
  'Most refuse, and P2 loses': { drawn: '3>2 refuse 3', inTheEnd: { crowns: [1] } },

  'you keep your term': { down: [], names: { 3: null }, notes: { 3: 'term 1' }, drawn: '' },
  'a *split vote*': { crowns: [], notes: { 2: '2 of 5 votes', 4: '2 of 5 votes' } },
  'wins the next term': { crowns: [4], inTheEnd: { sent: { 'request-vote': 12 } } },
});
