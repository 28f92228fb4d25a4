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
import type { KeyedQuestion, NextQuestion } from '../questions/question';
import { ENDINGS } from '../questions/question';
import { noteOn, titleOf } from '../questions/question-text';
import { QUESTION_WORDS } from '../questions/question-words';
import { describeSetUp, paragraphsOf } from '../questions/set-up-text';
import { movesIn, textIn } from './parts';
import type { PrintedRound } from './versions';
import { WORKSHEET_WORDS } from './words';

export const BLANK = tag('span', { class: 'blank' });

function boxes(labels: readonly string[], className: string): Markup {
  return tag('ul', { class: className }, ...labels.map((label) => textIn('li', label)));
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

function questionOn(
  { question, key }: KeyedQuestion,
  algorithm: Algorithm | undefined,
  language: Language,
): Markup {
  const note = textIn('span', noteOn(question, algorithm, language), 'note');
  const asked = tag('span', {}, textIn('b', titleOf(question, language)), ' ', note);
  const withBlank = tag('p', { class: 'fill' }, asked, BLANK);
  switch (question.kind) {
    case 'choice':
      return tag('p', {}, asked) + boxes(question.choices, 'boxes');
    case 'outcomes': {
      const endings = ENDINGS.map((ending) => QUESTION_WORDS[language].endings[ending]);
      return tag('p', {}, asked) + boxes(endings, 'boxes inline');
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

function setUpOn(algorithm: Algorithm, scenario: Scenario, language: Language): Markup {
  const text = describeSetUp(algorithm, scenario, language);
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
  );
  return tag(
    'div',
    { class: 'set-up' },
    words,
    networkOnPaper(algorithm, scenario, { label: text.layout, language, size }),
  );
}

/** One round as a student gets it. A lesson's own texts are left out, since some tell the answers. */
export function roundOnSheet(
  { round, scenario, questions }: PrintedRound,
  language: Language,
): Markup {
  if (!scenario) return questions.map((keyed) => questionOn(keyed, undefined, language)).join('');
  const algorithm = algorithmNamed(scenario.algorithm);
  const { draw, diagram: label } = WORKSHEET_WORDS[language];
  const own = 'scenario' in round ? round : undefined;
  const items = questions.map((keyed) => questionOn(keyed, algorithm, language));
  if (own?.discuss) items.push(tag('p', {}, textIn('b', own.discuss)) + BLANK.repeat(3));
  const blank = diagramOnPaper(startRun(algorithm, scenario, 'guided'), {
    label,
    language,
    blank: true,
  });
  return [
    textIn('p', own?.briefing),
    setUpOn(algorithm, scenario, language),
    tag('figure', {}, textIn('figcaption', draw), blank),
    tag('ol', { class: 'questions', type: 'a' }, ...items.map((item) => tag('li', {}, item))),
  ].join('');
}
