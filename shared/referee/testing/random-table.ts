import fc from 'fast-check';
import { algorithmNamed } from '../../algorithms';
import { pick, randomBelow, seededRandom } from '../../model/random';
import { randomOrder } from '../../sim/simulate';
import { scenarios } from '../../sim/testing/scenarios';
import { playStory } from './stories';

function faultsAmong(processes) {
  const id = fc.constantFrom(...processes);
  const fault = fc.oneof(
    fc.record({ start: id }),
    fc.record({ crash: id }),
    fc.record({ recover: id }),
    fc.record({ slow: fc.record({ from: id, to: id, delay: fc.nat(9) }) }),
  );
  return fc.dictionary(fc.nat(15).map(String), fc.array(fault, { maxLength: 2 }), { maxKeys: 4 });
}

/** A scenario, a teacher's faults, and a seed for order and slips. A budget of 12 often runs out. */
export const tables = fc
  .constantFrom(12, 120, 120, 120)
  .chain((budget) => scenarios({ most: 6, budget }))
  .chain((scenario) =>
    fc.record({
      scenario: fc.constant(scenario),
      faults: faultsAmong(scenario.processes),
      seed: fc.nat(),
    }),
  );

function slipper({ algorithm: name, processes }, random, rate) {
  const { kinds, topology } = algorithmNamed(name);
  const anyId = () => pick(random, processes);

  function anyMessage(sender) {
    const kind = pick(random, kinds);
    const addresses =
      topology === 'ring' ? ['next', 'next', 'previous'] : processes.filter((id) => id !== sender);
    const fields = kind.fields.map((field) => [field, field === 'ids' ? [anyId()] : anyId()]);
    return { to: pick(random, addresses), kind: kind.name, ...Object.fromEntries(fields) };
  }

  return (right) => {
    if (random() >= rate) return right;
    const dropped = right.sends.toSpliced(randomBelow(random, right.sends.length), 1);
    const slip = pick(random, [
      { sends: dropped },
      { sends: [...dropped, anyMessage(right.process)] },
      { sends: [anyMessage(right.process), ...right.sends] },
      { leader: anyId() },
      { sends: [], leader: undefined },
    ]);
    return { ...right, ...slip };
  };
}

/** Plays one of `tables` in a random legal order, with a slip in about `rate` of the moves. */
export function playTable({ scenario, faults, seed }, mode, rate) {
  const slip = slipper(scenario, seededRandom(seed + 1), rate);
  return playStory(scenario, { mode, slip, faults, order: randomOrder(seed) });
}
