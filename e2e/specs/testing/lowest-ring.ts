// An algorithm that the product knows nothing of. Its kinds, rules and states are all its own.

const say = (text) => ({ en: text, es: text, pt: text });
const toNext = (kind, id) => [{ to: 'next', kind, id }];

function react(self, input) {
  const bid = { rule: 'bid', sends: toNext('bid', self.id) };
  if (input.type !== 'message') return bid;
  const { kind, id } = input.message;
  if (kind === 'sold') {
    if (id === self.id) return { rule: 'done', sends: [] };
    return { rule: 'sold', sends: toNext('sold', id), leader: id };
  }
  if (id === self.id) return { rule: 'win', sends: toNext('sold', id), leader: id };
  return id < self.id ? { rule: 'yield', sends: toNext('bid', id) } : bid;
}

export const lowestRing = {
  name: 'lowest-ring',
  family: { name: 'auction', label: say('Auction') },
  label: say('Lowest bid'),
  summary: say('The lowest id wins.'),
  topology: 'ring',
  kinds: [
    { name: 'bid', label: say('Bid'), role: 'ask', fields: ['id'] },
    { name: 'sold', label: say('Sold'), role: 'announce', fields: ['id'] },
  ],
  rules: {
    bid: { when: say('A start, or a dearer bid'), then: say('Bid your own id.') },
    yield: { when: say('A cheaper bid'), then: say('Hand the bid on.') },
    win: { when: say('Your own bid'), then: say('Name yourself, and send Sold.') },
    sold: { when: say('Sold to another'), then: say('Name it, and hand it on.') },
    done: { when: say('Sold to you'), then: say('Rest.') },
  },
  terms: [],
  phrases: { bidding: say('Bidding'), settled: say('Settled'), bid: say('Waiting for a bid.') },
  init: () => ({ memory: null, leader: null }),
  react: (self, memory, input) => ({ ...react(self, input), memory }),
  summarize: (_self, _memory, leader) => ({
    states: [leader === null ? 'bidding' : 'settled'],
    waitingFor: 'bid',
  }),
  rightfulLeader: (live) => Math.min(...live),
  bounds: ({ live }) => ({
    best: { messages: 2 * live, formula: '2N' },
    worst: { messages: 3 * live - 1, formula: '3N−1' },
    assuming: say('with one starter'),
  }),
};
