import fc from 'fast-check';
import { algorithmNamed } from '../../algorithms';
import { pick, randomBelow, seededRandom } from '../../model/random';
import { randomOrder } from '../../sim/simulate';
import { addressesOf } from '../../model/topology';
import { processOf } from '../../sim/state';
import { createWorld } from '../../sim/world';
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

/** A message that the process could send, drawn at random. */
export function anyMessage(world, sender, random) {
  const { kinds, topology } = world.algorithm;
  const { name, fields } = pick(random, kinds);
  const id = () => pick(random, world.scenario.processes);
  const value = ({ type, least = 0 }) =>
    ({ id: id(), ids: [id(), id()], number: least + randomBelow(random, 5) })[type];
  const to = pick(random, addressesOf(topology, processOf(world, sender).self));
  return {
    to,
    kind: name,
    ...Object.fromEntries(fields.map((field) => [field.name, value(field)])),
  };
}

function slipper(scenario, random, rate) {
  const world = createWorld(algorithmNamed(scenario.algorithm), scenario);
  const anyId = () => pick(random, scenario.processes);

  return (right) => {
    if (random() >= rate) return right;
    const dropped = right.sends.toSpliced(randomBelow(random, right.sends.length), 1);
    const slip = pick(random, [
      { sends: dropped },
      { sends: [...dropped, anyMessage(world, right.process, random)] },
      { sends: [anyMessage(world, right.process, random), ...right.sends] },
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
