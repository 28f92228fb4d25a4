import { algorithmNamed } from '../../algorithms';
import type { Markup } from '../../drawing/markup';
import { tag } from '../../drawing/markup';
import { diagramOnPaper } from '../../drawing/paper';
import type { Language } from '../../model/language';
import type { Scenario } from '../../model/scenario';
import { finishWithBots } from '../../referee/bots';
import { startRun } from '../../referee/run';
import { isWrong } from '../../referee/timeline';
import { defaultInput, isOver } from '../../sim/inputs';
import { askedAmong } from '../questions/ask';
import { LEFT_OUT_WORDS } from '../questions/left-out';
import type { KeyedQuestion } from '../questions/question';
import { describeReply, nameOfKind, titleOf } from '../questions/question-text';
import type { PaperQuestion } from './elections';
import { movesIn, textIn } from './parts';
import type { PrintedRound } from './versions';
import { scenariosShown } from './versions';
import { WORKSHEET_WORDS } from './words';

/** More than this are a smudge across a page. */
const MOST_STEPS_DRAWN = 80;

function answerTo({ question, key }: KeyedQuestion, language: Language): string {
  const [[right], [run]] = [key.right, key.runs];
  if (right === undefined) return WORKSHEET_WORDS[language].poll;
  const reply = question.kind === 'next' ? '' : describeReply(question, right, language);
  if (!run || 'scenario' in question) return reply;
  const { moves, phrasing } = movesIn(run, language);
  if (question.kind === 'next')
    return moves
      .slice(-1)
      .map((move) => phrasing.words.it(phrasing.deed(move)))
      .join('');
  return [
    `${reply}.`,
    ...moves.filter(isWrong).map((move) => phrasing.words.it(phrasing.slips(move))),
  ].join(' ');
}

function filledDiagram(scenario: Scenario, caption: string, language: Language): Markup {
  const { cutShort, diagram: label } = WORKSHEET_WORDS[language];
  const run = finishWithBots(
    startRun(algorithmNamed(scenario.algorithm), scenario, 'guided'),
    (world) => (world.moves < MOST_STEPS_DRAWN ? defaultInput(world) : undefined),
  );
  return tag(
    'figure',
    {},
    textIn('figcaption', caption, 'note'),
    diagramOnPaper(run, { label, language }),
    !isOver(run.world) && textIn('p', cutShort(MOST_STEPS_DRAWN), 'note'),
  );
}

/** The teacher is told of each question that is left out, and why. */
function leftOut(wanted: PaperQuestion, language: Language): Markup {
  if ('keyed' in wanted) return '';
  const why = LEFT_OUT_WORDS[language][wanted.leftOut];
  return textIn('p', `${nameOfKind(wanted.kind, language)} ${why}`, 'note');
}

/** One round as the teacher gets it: the answers, and the diagram filled in. */
export function roundInKey(round: PrintedRound, language: Language): Markup {
  const words = WORKSHEET_WORDS[language];
  const line = (asked: string, answer?: string): Markup =>
    textIn('span', asked, 'written') + ' ' + textIn('b', answer, 'written');
  const lineFor = (keyed: KeyedQuestion): Markup =>
    line(titleOf(keyed.question, language), answerTo(keyed, language));
  if (round.kind === 'choice') {
    const answer = textIn('b', answerTo(round.keyed, language), 'written');
    return textIn('p', titleOf(round.keyed.question, language), 'written') + tag('p', {}, answer);
  }

  const { own, questions } = round;
  const lines = askedAmong(questions).map(lineFor);
  if (own.discuss) lines.push(line(own.discuss, own.modelAnswer));
  const { usual, timedApart } = scenariosShown(round);
  return [
    tag('ol', { class: 'questions', type: 'a' }, ...lines.map((item) => tag('li', {}, item))),
    ...questions.map((wanted) => leftOut(wanted, language)),
    filledDiagram(usual, words.oneOrder, language),
    timedApart ? filledDiagram(timedApart, words.atDelayOne, language) : '',
  ].join('');
}
