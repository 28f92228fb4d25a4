// How busy the first ready lecture keeps a hall; see docs/teaching.md.
import { parseArgs } from 'node:util';
import { playScripted } from '../../shared/classroom/testing/scripted-lecture';
import { READY_COURSES } from '../../shared/teaching/course/ready';

const STUDENTS = 100;
const MOST_SEEDS = 100;

const { values } = parseArgs({ options: { seeds: { type: 'string', default: '1' } } });
const seeds = Number(values.seeds);
if (!Number.isInteger(seeds) || seeds < 1 || seeds > MOST_SEEDS) {
  console.error(`--seeds takes a number from 1 to ${MOST_SEEDS}.`);
  process.exit(1);
}

const [{ course }] = READY_COURSES;
const lectures = Array.from({ length: seeds }, (_, index) =>
  playScripted(course, { students: STUDENTS, seed: index + 1 }),
);

function rowOf({ lesson, traitor }, index) {
  const all = (read) => lectures.map((rounds) => read(rounds[index]));
  const least = (read) => Math.min(...all(read));
  const most = (read) => Math.max(...all(read));
  return {
    round: traitor ? `${lesson}, traitor` : lesson,
    'fewest decisions': least((round) => round.fewestDecisions),
    'without predictions': least((round) => round.fewestInPlay),
    median: least((round) => round.medianDecisions),
    'waiting questions, %': most((round) => Math.round(100 * round.waitingShare)),
    'longest empty, s': most((round) => round.longestEmptySeconds),
    'after predicting, s': most((round) => round.longestWaitAfterPredicting),
    'play, s': most((round) => Math.round(round.seconds)),
    'extra runs': least((round) => round.extraRuns),
    'different counts': least((round) => round.counts.length),
  };
}

console.log(
  `${course.title}: ${STUDENTS} scripted students; the worst of ${seeds} seeded lectures`,
);
console.table(course.rounds.map(rowOf));
