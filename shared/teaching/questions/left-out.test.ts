import { expect, it } from 'vitest';
import { idsUpTo } from '../../model/scenario';
import { drawSetUp } from '../variation';
import { askAbout } from './ask';
import { whyLeftOut } from './left-out';

const lesson = (id) => drawSetUp({ lesson: id, vary: false }, { seed: 0, index: 0 }).scenario;
const bully = { algorithm: 'bully', processes: [1, 2, 3], events: [{ at: 0, start: 1 }] };

it.each([
  ['noisy', 'winner', { ...bully, network: { loss: 0.2 } }],
  ['too-large', 'winner', { ...bully, processes: idsUpTo(20) }],
  ['endless', 'messages', lesson('ring-winner-dies')],
  ['order', 'messages', lesson('echo-competing-waves')],
  ['no-step', 'mistake', { ...bully, events: [] }],
])('tells a question that is left out as %s', (reason, kind, scenario) => {
  expect(askAbout(scenario, [kind])).toEqual([]);
  expect(whyLeftOut(kind, scenario)).toBe(reason);
});
