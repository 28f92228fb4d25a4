import { z } from 'zod';
import { ALGORITHM_NAMES, algorithmNamed, ALGORITHMS } from '../../../algorithms';
import type { Problem } from '../../../model/problems';
import { MODES } from '../../../model/run-file';
import { scenarioSchema } from '../../../model/schema';
import { list, nameAmong, wholeNumber } from '../../../model/schema-parts';
import { whyUnplayable } from '../../../sim/playable';
import { simulate } from '../../../sim/simulate';
import { LESSONS } from '../../lessons';
import { QUESTION_KINDS } from '../../questions/question';
import { repeatsIn, text, unsuitableVariant, weight } from '../fields';
import type { RoundKind } from '../kind';
import { COURSE_LIMITS } from '../limits';
import { detailsOf, lessonIn } from './details';
import type { ElectionRound } from './round';

const { titleLength, textLength } = COURSE_LIMITS;

const howPlayed = {
  mode: nameAmong(MODES).optional(),
  vary: z
    .boolean()
    .optional()
    .describe(
      'Each table or student draws a set-up. The default is true for a lesson, and false for a scenario.',
    ),
  runs: wholeNumber(1, COURSE_LIMITS.runs)
    .optional()
    .describe('How many runs each table of a lecture plays. The default is 1.'),
  questions: list(nameAmong(QUESTION_KINDS), QUESTION_KINDS.length).optional(),
  closedBook: z.boolean().optional().describe('Hides the rule card and the hints.'),
  traitor: z.boolean().optional().describe('One seat at each table tries to spoil the election.'),
  weight,
};

/** A traitor needs an election that would go well without them. */
export function canHaveTraitor(round: ElectionRound): boolean {
  const { scenario } = round;
  const played = scenario && simulate(algorithmNamed(scenario.algorithm), scenario);
  return (played ?? lessonIn(round)).outcome === 'elected';
}

function problemsInSubject(round: ElectionRound): Problem[] {
  const { scenario, algorithm } = round;
  if (!scenario) return unsuitableVariant(algorithm, lessonIn(round).algorithms);
  const problems = whyUnplayable(algorithmNamed(scenario.algorithm), scenario);
  return problems.map((problem) => ({ ...problem, path: ['scenario', ...problem.path] }));
}

function problemsWithTraitor(round: ElectionRound): Problem[] {
  if (round.mode === 'guided') return [{ type: 'traitor-guided', path: ['mode'] }];
  return canHaveTraitor(round) ? [] : [{ type: 'nothing-to-spoil', path: ['traitor'] }];
}

export const election: RoundKind<ElectionRound> = {
  shapes: {
    lesson: {
      lesson: nameAmong(LESSONS.map(({ id }) => id)),
      algorithm: nameAmong(ALGORITHM_NAMES).optional(),
      ...howPlayed,
    },
    scenario: {
      title: text(titleLength).optional(),
      briefing: text(textLength).optional().describe('Shown to students before they play.'),
      scenario: scenarioSchema(ALGORITHMS, COURSE_LIMITS.scenario),
      discuss: text(textLength).optional().describe('A question for the debrief.'),
      modelAnswer: text(textLength).optional().describe('The answer to that question.'),
      ...howPlayed,
    },
  },
  problemsIn: (round) => [
    ...problemsInSubject(round),
    ...repeatsIn('questions', round.questions),
    ...(round.traitor ? problemsWithTraitor(round) : []),
  ],
  headingOf(round) {
    const { title, briefing } = detailsOf(round);
    return { title, text: briefing };
  },
};
