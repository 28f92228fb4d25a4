import type {
  ChoiceRound,
  Course,
  CourseRound,
  ElectionRound,
  ScenarioRound,
} from '../course/course';

/** What a teacher wrote for a round. A lesson's own texts are not printed: some tell the answers. */
export type OwnTexts = Pick<ScenarioRound, 'title' | 'briefing' | 'discuss' | 'modelAnswer'>;

export type RoundOnPaper =
  | { kind: 'election'; round: ElectionRound; own: OwnTexts }
  | { kind: 'choice'; round: ChoiceRound }
  | { kind: 'unprinted'; puzzle?: string };

/** The one place where a worksheet asks what sort of round it has. */
export function onPaper(round: CourseRound): RoundOnPaper {
  if ('puzzle' in round) return { kind: 'unprinted', puzzle: round.puzzle };
  if ('choices' in round) return { kind: 'choice', round };
  return { kind: 'election', round, own: 'scenario' in round ? round : {} };
}

export function hasAnythingToPrint({ rounds }: Course): boolean {
  return rounds.some((round) => onPaper(round).kind !== 'unprinted');
}
