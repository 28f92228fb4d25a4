import fc from 'fast-check';

export const BULLIES = ['bully', 'bully-coulouris', 'bully-tanenbaum', 'bully-restart'];
export const RINGS = ['ring', 'ring-chang-roberts', 'ring-list'];
export const VARIANTS = [...BULLIES, ...RINGS];

export const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

export const starting = (...ids) => ids.map((start) => ({ at: 0, start }));

export const worstCase = (algorithm, size) => ({
  algorithm,
  processes: upTo(size),
  down: [size],
  events: starting(1),
});

/** Small scenarios of every variant, with faults, delays and slow links. */
export function scenarios({ most = 5, budget = 150 } = {}) {
  const ids = fc.uniqueArray(fc.nat(12), { minLength: 2, maxLength: most });
  return ids.chain((processes) => {
    const id = fc.constantFrom(...processes);
    const event = fc
      .tuple(fc.nat(8), fc.constantFrom('start', 'crash', 'recover'), id)
      .map(([at, type, subject]) => ({ at, [type]: subject }));
    return fc.record({
      algorithm: fc.constantFrom(...VARIANTS),
      processes: fc.constant(processes),
      down: fc.subarray(processes.slice(1), { maxLength: Math.min(2, processes.length - 1) }),
      events: fc
        .array(event, { maxLength: 3 })
        .map((later) => [...starting(processes[0]), ...later]),
      delay: fc.nat(2),
      slowLinks: fc.array(fc.record({ from: id, to: id, delay: fc.nat(6) }), { maxLength: 2 }),
      timeouts: fc.record({
        answer: fc.integer({ min: 1, max: 5 }),
        coordinator: fc.integer({ min: 1, max: 9 }),
      }),
      budget: fc.constant(budget),
    });
  });
}
