import { algorithmNamed } from '../../algorithms';
import type { Path, Problem } from '../../model/problems';
import { sketch } from '../../model/problems';
import { closestWord } from '../../model/spelling';
import { whyUnplayable } from '../../sim/playable';
import { simulate } from '../../sim/simulate';
import type { ChoiceRound, CourseRound, ElectionRound } from './course';
import { lessonIn } from './details';

/** Equal for texts that a reader can't tell apart. */
const plain = (text: string): string => text.normalize().replace(/\s+/g, ' ');

/** The choice that an answer means: the same text, or else the only one that is so in any case. */
export function choiceMeant({ choices, answer = '' }: ChoiceRound): string | undefined {
  const lower = (text: string): string => plain(text).toLowerCase();
  const alike = choices.filter((choice) => lower(choice) === lower(answer));
  return alike.length === 1 ? alike[0] : alike.find((choice) => plain(choice) === plain(answer));
}

function unknownValue(path: Path, found: string, known: readonly string[]): Problem {
  return {
    type: 'unknown-value',
    path,
    found: sketch(found),
    known,
    suggestion: closestWord(found, known),
  };
}

function repeats(field: string, texts: readonly string[] = []): Problem[] {
  return texts.flatMap((text, index): Problem[] =>
    texts.map(plain).indexOf(plain(text)) < index
      ? [{ type: 'duplicate', path: [field, index], found: sketch(text) }]
      : [],
  );
}

function inChoice(round: ChoiceRound): Problem[] {
  const { answer, choices } = round;
  const unknown = answer !== undefined && choiceMeant(round) === undefined;
  return [
    ...repeats('choices', choices),
    ...(unknown ? [unknownValue(['answer'], answer, choices.map(sketch))] : []),
  ];
}

function inSubject(round: ElectionRound): Problem[] {
  if ('scenario' in round) {
    const problems = whyUnplayable(algorithmNamed(round.scenario.algorithm), round.scenario);
    return problems.map((problem) => ({ ...problem, path: ['scenario', ...problem.path] }));
  }
  const { algorithms } = lessonIn(round);
  const { algorithm = algorithms[0] } = round;
  return algorithms.includes(algorithm) ? [] : [unknownValue(['algorithm'], algorithm, algorithms)];
}

/** A traitor needs students in seats, and an election that would go well without them. */
export function canHaveTraitor(round: ElectionRound): boolean {
  if ('scenario' in round) {
    return simulate(algorithmNamed(round.scenario.algorithm), round.scenario).outcome === 'elected';
  }
  const { outcome, staging } = lessonIn(round);
  return outcome === 'elected' && staging !== 'demonstration';
}

function inTraitorRound(round: ElectionRound): Problem[] {
  if (round.mode === 'guided') return [{ type: 'traitor-guided', path: ['mode'] }];
  return canHaveTraitor(round) ? [] : [{ type: 'nothing-to-spoil', path: ['traitor'] }];
}

/** What is wrong between the fields of a round, each of which is fine by itself. */
export function inconsistenciesIn(round: CourseRound): Problem[] {
  if ('puzzle' in round) return [];
  if ('choices' in round) return inChoice(round);
  return [
    ...inSubject(round),
    ...repeats('questions', round.questions),
    ...(round.traitor ? inTraitorRound(round) : []),
  ];
}
