import { FAMILIES } from '../../algorithms';
import { pick, randomBelow, seededRandom, shuffled } from '../../model/random';
import { playTable } from '../../referee/testing/random-table';
import { playStory } from '../../referee/testing/stories';
import { LESSONS } from '../../teaching/lessons';
import { PUZZLES } from '../../teaching/puzzles';
import { runOfSolution } from '../../teaching/puzzles/solutions';

// Runs for a replay to be tried on. Each is `[name, play]`, so that listing them plays nothing.

const SEATS = 5;

const SCENARIOS = [
  ...LESSONS.flatMap((lesson) =>
    lesson.algorithms.map((algorithm) => {
      const { min, max } = lesson.seats(algorithm);
      const seats = Math.min(max, Math.max(min, SEATS));
      const scenario = lesson.scenario(algorithm, seats, seededRandom(1));
      return { name: `lesson ${lesson.id} (${algorithm})`, scenario };
    }),
  ),
  ...FAMILIES.flatMap(({ examples }) =>
    examples.map(({ name, scenario }) => ({ name: `example ${name}`, scenario })),
  ),
];

/** Every lesson in each of its variants, every example, and every puzzle's solution. */
export const SHIPPED_RUNS = [
  ...SCENARIOS.map(({ name, scenario }) => [name, () => playStory(scenario, { mode: 'guided' })]),
  ...PUZZLES.map((puzzle) => [`puzzle ${puzzle.id}`, () => runOfSolution(puzzle)]),
];

function anyFault({ processes, edges }, random) {
  const mixed = shuffled(random, processes);
  const [from, to] = edges ? pick(random, edges) : mixed;
  const cut = { partition: [mixed.slice(0, 1 + randomBelow(random, mixed.length - 1))] };
  return pick(random, [
    { start: from },
    { crash: from },
    { recover: from },
    { lose: { from, to } },
    { slow: { from, to, delay: randomBelow(random, 7) } },
    cut,
    cut,
    { heal: true },
  ]);
}

/** A shipped set-up with more events, a teacher's faults and slips, in a random order. */
function faultyRun(seed) {
  const random = seededRandom(seed);
  // By family first, or nearly all would be Bully's and the ring's.
  const { variants } = pick(random, FAMILIES);
  const { scenario } = pick(
    random,
    SCENARIOS.filter((one) => variants.some(({ name }) => name === one.scenario.algorithm)),
  );
  const threeFaults = (latest) =>
    [1, 2, 3].map(() => [randomBelow(random, latest), anyFault(scenario, random)]);
  const events = threeFaults(30).map(([at, fault]) => ({ at, ...fault }));
  const table = {
    scenario: { ...scenario, budget: 60, events: [...(scenario.events ?? []), ...events] },
    faults: Object.fromEntries(threeFaults(20).map(([moves, fault]) => [moves, [fault]])),
    seed,
  };
  return playTable(table, pick(random, ['guided', 'consequences']), pick(random, [0, 0.1]));
}

export function faultyRuns(count) {
  return Array.from({ length: count }, (_, seed) => [`faults ${seed}`, () => faultyRun(seed)]);
}
