import { localize } from '../../../model/language';
import { sketch } from '../../../model/problems';
import { list } from '../../../model/schema-parts';
import { neededText, plain, repeatsIn, unknownValue, weight } from '../fields';
import type { RoundKind, Weighted } from '../kind';
import { COURSE_LIMITS } from '../limits';

/** A teacher's own multiple-choice question. */
export interface ChoiceRound extends Weighted {
  kind: 'choice';
  question: string;
  choices: string[];
  /** The text of the right choice. Without it the question is a poll, and is not marked. */
  answer?: string;
}

const { textLength, choiceLength } = COURSE_LIMITS;

/** The index of the choice with the answer's text, or else of the only one that has it in any case. */
export function rightChoiceOf({ choices, answer }: ChoiceRound): number | undefined {
  if (answer === undefined) return undefined;
  const lower = (text: string): string => plain(text).toLowerCase();
  const alike = choices.filter((each) => lower(each) === lower(answer));
  const meant = alike.length === 1 ? alike[0] : alike.find((each) => plain(each) === plain(answer));
  return meant === undefined ? undefined : choices.indexOf(meant);
}

export const choice: RoundKind<ChoiceRound> = {
  shapes: {
    question: {
      question: neededText(textLength),
      choices: list(neededText(choiceLength), COURSE_LIMITS.choices, 2),
      answer: neededText(choiceLength)
        .optional()
        .describe('One of the choices. Without it, the question is an unmarked poll.'),
      weight,
    },
  },
  problemsIn(round) {
    const { answer, choices } = round;
    const isUnknown = answer !== undefined && rightChoiceOf(round) === undefined;
    const unknown = isUnknown ? [unknownValue(['answer'], answer, choices.map(sketch))] : [];
    return [...repeatsIn('choices', choices), ...unknown];
  },
  headingOf: ({ question }) => ({ title: localize(() => question) }),
  taskOf(round) {
    const question = { kind: 'choice', text: round.question, choices: round.choices } as const;
    const right = rightChoiceOf(round);
    const key = { right: right === undefined ? [] : [right], runs: [] };
    return { kind: 'question', keyed: { question, key } };
  },
};
