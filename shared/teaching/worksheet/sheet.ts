import { algorithmNamed } from '../../algorithms';
import type { Markup } from '../../drawing/markup';
import { tag } from '../../drawing/markup';
import { diagramOnPaper, networkOnPaper } from '../../drawing/paper';
import type { Algorithm } from '../../model/algorithm';
import type { Language } from '../../model/language';
import type { RunFile } from '../../model/run-file';
import type { Scenario } from '../../model/scenario';
import { startRun } from '../../referee/run';
import { factIn } from '../../referee/wording';
import { askedAmong } from '../questions/ask';
import type { KeyedQuestion, NextQuestion, Question } from '../questions/question';
import { outcomesOffered } from '../questions/question';
import { noteOn, titleOf } from '../questions/question-text';
import { QUESTION_WORDS } from '../questions/question-words';
import type { SetUpText } from '../questions/set-up-text';
import { describeSetUp, paragraphsOf } from '../questions/set-up-text';
import { SET_UP_WORDS } from '../questions/set-up-words';
import { movesIn, textIn } from './parts';
import type { PrintedElection, PrintedRound } from './versions';
import { scenariosShown } from './versions';
import { WORKSHEET_WORDS } from './words';

export const BLANK = tag('span', { class: 'blank' });

const LETTERS = 'abcdef';

function boxes(labels: readonly string[], className: string): Markup {
  return tag(
    'ul',
    { class: className },
    ...labels.map((label) => tag('li', {}, textIn('span', label, 'written'))),
  );
}

function situationOf({ knowledge }: NextQuestion, run: RunFile, language: Language): string {
  const { moves, phrasing } = movesIn(run, language);
  const { id, leader, memory } = knowledge;
  const facts = [
    ...(memory?.states ?? []).map((state): [string] => [state]),
    ...(memory?.facts ?? []),
  ];
  const state = facts.map((fact) => factIn(language, phrasing.algorithm, fact)).join(' · ');
  const named = leader === null ? phrasing.words.nobody : `P${leader}`;
  const inputs = moves.slice(-1).map(({ input }) => phrasing.input(input));
  return [WORKSHEET_WORDS[language].state(`P${id}`, state, named), ...inputs].join(' ');
}

function stepsOf(run: RunFile, language: Language): Markup {
  const { moves, phrasing } = movesIn(run, language);
  const steps = moves.map(
    (move) => `${phrasing.input(move.input)} ${phrasing.words.it(phrasing.deed(move))}`,
  );
  return tag('ol', { class: 'steps' }, ...steps.map((step) => textIn('li', step)));
}

/** A blank does not suggest every reply, and a slip can make the steps after it look wrong too. */
function noteOnBlank({ kind }: Question, language: Language): string {
  const { orNobody, firstMistake } = WORKSHEET_WORDS[language];
  if (kind === 'winner') return orNobody;
  return kind === 'mistake' ? firstMistake : '';
}

function questionOn(
  { question, key }: KeyedQuestion,
  algorithm: Algorithm | undefined,
  language: Language,
): Markup {
  const notes = [noteOn(question, algorithm, language), noteOnBlank(question, language)];
  const note = textIn('span', notes.join(' ').trim(), 'note');
  const asked = tag('span', {}, textIn('b', titleOf(question, language)), ' ', note);
  const withBlank = tag('p', { class: 'fill' }, asked, BLANK);
  switch (question.kind) {
    case 'choice':
      return tag('p', {}, textIn('b', question.text, 'written')) + boxes(question.choices, 'boxes');
    case 'outcomes': {
      const labels = outcomesOffered(question).map((one) => QUESTION_WORDS[language].outcomes[one]);
      return tag('p', {}, asked) + boxes(labels, 'boxes inline');
    }
    case 'next':
      return (
        textIn('p', situationOf(question, key.runs[0] as RunFile, language)) + withBlank + BLANK
      );
    case 'mistake':
      return (
        textIn('p', WORKSHEET_WORDS[language].someRun) + stepsOf(question.run, language) + withBlank
      );
    default:
      return withBlank;
  }
}

function setUpOn(
  algorithm: Algorithm,
  scenario: Scenario,
  text: SetUpText,
  language: Language,
): Markup {
  const size =
    scenario.processes.length > 8 ? { width: 340, height: 270 } : { width: 250, height: 160 };
  const words = tag(
    'div',
    {},
    tag(
      'p',
      {},
      textIn('b', `${algorithm.label[language]}. `),
      textIn('span', algorithm.summary[language]),
    ),
    ...paragraphsOf(text).map((paragraph) => textIn('p', paragraph)),
    textIn('p', text.conventions.join(' '), 'note'),
  );
  return tag(
    'div',
    { class: 'set-up' },
    words,
    networkOnPaper(algorithm, scenario, { label: text.layout, language, size }),
  );
}

/**
 * The round's set-up, and what stands before each question. Where `ticks` has a delay of its own,
 * the set-up says that its delay is not for that question.
 */
function tellSetUps(
  round: PrintedElection,
  algorithm: Algorithm,
  language: Language,
): { text: SetUpText; leads: Markup[] } {
  const words = WORKSHEET_WORDS[language];
  const tell = (scenario: Scenario): SetUpText => describeSetUp(algorithm, scenario, language);
  const lead = (label: string, sentences: string[]): Markup =>
    tag('p', {}, textIn('i', label), ' ', textIn('span', sentences.join(' ')));
  const { usual, timedApart } = scenariosShown(round);
  const asked = round.questions.filter((wanted) => 'keyed' in wanted);
  const leads = asked.map(({ kind, apart }) => {
    if (apart) return lead(words.apart, paragraphsOf(tell(apart)));
    return kind === 'ticks' && timedApart
      ? lead(SET_UP_WORDS[language].onlyHere, tell(timedApart).clock)
      : '';
  });
  const text = tell(usual);
  if (!timedApart) return { text, leads };

  const letter = LETTERS[asked.findIndex(({ kind }) => kind === 'ticks')] ?? '';
  // Drawn lengths must last for the longer of the two runs.
  const { lists } = tell({ ...round.scenario, delay: Math.max(1, usual.delay ?? 0) });
  const timing = [...text.timing, words.exceptIn(letter), ...text.clock];
  return { text: { ...text, clock: [], timing, lists }, leads };
}

function electionOnSheet(round: PrintedElection, language: Language): Markup {
  const { own, scenario, questions } = round;
  const algorithm = algorithmNamed(scenario.algorithm);
  const { draw, diagram: label } = WORKSHEET_WORDS[language];
  const { text, leads } = tellSetUps(round, algorithm, language);
  const items = askedAmong(questions).map(
    (keyed, index) => leads[index] + questionOn(keyed, algorithm, language),
  );
  if (own.discuss) items.push(tag('p', {}, textIn('b', own.discuss, 'written')) + BLANK.repeat(3));
  // Where a run of this very set-up is listed, drawing one would be copying.
  const isListed = questions.some(({ kind, apart }) => kind === 'mistake' && !apart);
  const unplayed = startRun(algorithm, scenario, 'guided');
  const blank = diagramOnPaper(unplayed, { label, language, blank: true });
  return [
    textIn('p', own.briefing, 'written'),
    setUpOn(algorithm, scenario, text, language),
    isListed ? '' : tag('figure', {}, textIn('figcaption', draw), blank),
    tag('ol', { class: 'questions', type: 'a' }, ...items.map((item) => tag('li', {}, item))),
  ].join('');
}

/** One round as a student gets it. */
export function roundOnSheet(round: PrintedRound, language: Language): Markup {
  return round.kind === 'choice'
    ? questionOn(round.keyed, undefined, language)
    : electionOnSheet(round, language);
}
