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
import type { KeyedQuestion } from '../questions/question';
import { describeReply, titleOf } from '../questions/question-text';
import { QUESTION_WORDS } from '../questions/question-words';
import { movesIn, textIn } from './parts';
import type { PrintedRound } from './versions';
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

/** The teacher is told of a question that they asked for and did not get. */
function leftOut({ round, questions }: PrintedRound, language: Language): string {
  const wanted = ('questions' in round && round.questions) || [];
  const missing = wanted.filter(
    (kind) => !questions.some(({ question }) => question.kind === kind),
  );
  const titles = missing.flatMap((kind) =>
    kind === 'next' ? [] : QUESTION_WORDS[language].titles[kind],
  );
  return titles.length > 0 ? [WORKSHEET_WORDS[language].orderDependent, ...titles].join(' ') : '';
}

/** One round as the teacher gets it: the answers, and the diagram filled in. */
export function roundInKey(printed: PrintedRound, language: Language): Markup {
  const { round, scenario, questions } = printed;
  const words = WORKSHEET_WORDS[language];
  const line = (asked: string, answer?: string): Markup =>
    textIn('span', `${asked} `) + textIn('b', answer);
  const lines = questions.map((keyed) =>
    line(titleOf(keyed.question, language), answerTo(keyed, language)),
  );
  if (!scenario) return tag('p', {}, ...lines);
  if ('scenario' in round && round.discuss) lines.push(line(round.discuss, round.modelAnswer));
  const timedApart =
    scenario.delay !== 1 && questions.some(({ question }) => question.kind === 'ticks');
  return [
    tag('ol', { class: 'questions', type: 'a' }, ...lines.map((item) => tag('li', {}, item))),
    textIn('p', leftOut(printed, language), 'note'),
    filledDiagram(scenario, words.oneOrder, language),
    timedApart ? filledDiagram({ ...scenario, delay: 1 }, words.atDelayOne, language) : '',
  ].join('');
}
