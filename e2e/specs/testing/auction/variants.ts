// An algorithm that the product knows nothing of. It imports nothing, so that it runs in any folder.

const say = (text) => ({ en: text, es: text, pt: text });
const ID = { name: 'id', type: 'id', label: say('Bidder') };
const STEPS = { name: 'steps', type: 'number', label: say('Steps'), written: say('after {0}') };

const bid = (id, steps) => [{ to: 'next', kind: 'bid', id, steps }];
const sold = (id) => [{ to: 'previous', kind: 'sold', id }];

function react(self, input) {
  if (input.type === 'timeout') {
    if (input.timer === 'nerve') return { rule: 'wait', sends: [] };
    return { rule: 'win', sends: sold(self.id), leader: self.id };
  }
  if (input.type !== 'message') return { rule: 'bid', sends: bid(self.id, 1) };
  const { kind, id, steps } = input.message;
  if (kind === 'sold') {
    return id === self.id
      ? { rule: 'wait', sends: [] }
      : { rule: 'sold', sends: sold(id), leader: id };
  }
  if (id === self.id) return { rule: 'wait', sends: [], timers: { hammer: 5 } };
  if (id > self.id) return { rule: 'bid', sends: bid(self.id, steps + 1) };
  return { rule: 'yield', sends: bid(id, steps + 1), timers: { nerve: 2 } };
}

function conclude(processes) {
  const named = [...new Set(processes.map(({ leader }) => leader))];
  const lowest = Math.min(...processes.map(({ id }) => id));
  return { outcome: `${named}` === `${lowest}` ? 'elected' : 'stalled', named };
}

export const auction = {
  name: 'auction',
  version: 1,
  family: { name: 'auction', label: say('Auction') },
  label: say('Lowest bid'),
  summary: say('The lowest id wins.'),
  topology: 'two-way-ring',
  kinds: [
    { name: 'bid', label: say('Bid'), role: 'ask', fields: [ID, STEPS] },
    { name: 'sold', label: say('Sold'), role: 'announce', fields: [ID] },
  ],
  settings: [],
  timers: { nerve: say('Your nerve fails'), hammer: say('The hammer falls') },
  rules: {
    bid: { when: say('A start, or a dearer bid'), then: say('Bid your own id.') },
    yield: { when: say('A cheaper bid'), then: say('Hand the bid on, with one step more.') },
    win: { when: say('The hammer'), then: say('Name yourself, and send Sold back.') },
    sold: { when: say('Sold to another'), then: say('Name it, and hand it on.') },
    wait: { when: say('Anything else'), then: say('Rest.') },
  },
  definitions: [],
  phrases: { bidding: say('Bidding'), bid: say('Waiting for a bid.') },
  reminders: { bidding: say('You are bidding.') },
  goal: { conclude },
  init: () => ({ memory: null, leader: null }),
  react: (self, memory, input) => ({ ...react(self, input), memory }),
  summarize: () => ({ states: ['bidding'], waitingFor: 'bid' }),
  bounds: ({ processes }) => ({
    best: { messages: 2 * processes.length, formula: '2N' },
    assuming: say('with one starter'),
  }),
  causes: {},
  diagnose: () => undefined,
};

export default [auction];
