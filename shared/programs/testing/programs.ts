// Programs that speak the lines with no Python behind them.

/** `create(id, ids)` gives one process: a function from a line's words to the lines that it writes. */
export function programOf(create) {
  const copies = new Map();
  const read = [];
  function reply({ copy, line }) {
    read.push(line);
    const words = line.split(' ');
    if (words[0] !== 'init') return { lines: copies.get(copy)(words) ?? [], printed: '' };
    const [id, ...ids] = words.slice(1).map(Number);
    copies.set(copy, create(id, ids));
    return { lines: [], printed: '' };
  }
  return { read, answer: async (requests) => requests.map(reply) };
}

function inputOf([type, from, kind, id]) {
  if (type === 'timeout') return { type, timer: from };
  return type === 'message'
    ? { type, from: Number(from), message: { kind, id: Number(id) } }
    : { type };
}

/** Follows an algorithm's rules. `change(lines, words, id)` may spoil what it writes. */
export function following(algorithm, change = (lines) => lines) {
  return programOf((id, processes) => {
    const self = {
      id,
      processes,
      neighbours: [],
      settings: { answer: 2, coordinator: 6 },
      seed: 0,
    };
    let { memory } = algorithm.init(self);
    return (words) => {
      const reaction = algorithm.react(self, memory, inputOf(words));
      const { sends, leader, timers = {} } = reaction;
      memory = reaction.memory;
      const lines = [
        ...sends.map((sent) => `send ${sent.to} ${sent.kind} ${sent.id ?? ''}`),
        ...Object.entries(timers).map(([name, ticks]) =>
          ticks ? `timer ${name} ${ticks}` : `cancel ${name}`,
        ),
        ...(leader === undefined ? [] : [`leader ${leader}`]),
      ];
      return change(lines, words, id);
    };
  });
}
