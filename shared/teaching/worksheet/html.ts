import { algorithmNamed } from '../../algorithms';
import type { Markup } from '../../drawing/markup';
import { tag } from '../../drawing/markup';
import type { Language } from '../../model/language';
import { isElectionRound } from '../course/course';
import { detailsOf } from '../course/details';
import { roundInKey } from './key';
import { textIn } from './parts';
import { BLANK, roundOnSheet } from './sheet';
import { STYLE } from './style';
import type { PrintedRound, Version } from './versions';
import { WORKSHEET_WORDS } from './words';

export interface Printing {
  title: string;
  seed: number;
  language: Language;
}

/** A lesson goes by its algorithm's name, since a title such as "Split brain" tells the answer. */
function titleOf({ round }: PrintedRound, language: Language): string {
  if (!isElectionRound(round)) return WORKSHEET_WORDS[language].chooseOne;
  const { family } = algorithmNamed(detailsOf(round).algorithm);
  return ('title' in round && round.title) || family.label[language];
}

function sectionsOf(
  { number, rounds }: Version,
  body: typeof roundOnSheet,
  language: Language,
): Markup[] {
  // Beside every heading, in case the pages come apart.
  const version = textIn('small', WORKSHEET_WORDS[language].version(number));
  const onPaper = rounds.filter(({ round }) => !('puzzle' in round));
  return onPaper.map((printed, index) => {
    const heading = tag(
      'h2',
      {},
      textIn('span', `${index + 1}. ${titleOf(printed, language)}`),
      version,
    );
    return tag('section', {}, heading, body(printed, language));
  });
}

function headerOf(title: string, subtitle: string): Markup {
  return tag('header', {}, textIn('h1', title), textIn('b', subtitle));
}

function sheetOf(version: Version, { title, language }: Printing): Markup {
  const words = WORKSHEET_WORDS[language];
  const identity = [words.name, words.studentNumber].map((label) => textIn('span', label) + BLANK);
  return tag(
    'article',
    {},
    headerOf(title, words.version(version.number)),
    tag('p', { class: 'fill identity' }, ...identity),
    ...sectionsOf(version, roundOnSheet, language),
  );
}

function keyOf(version: Version, { title, seed, language }: Printing): Markup {
  const header = headerOf(title, WORKSHEET_WORDS[language].key(version.number, seed));
  return tag('article', { class: 'key' }, header, ...sectionsOf(version, roundInKey, language));
}

/** One page of HTML that needs no other file: every version, and after them every key. */
export function worksheetHtml(versions: readonly Version[], printing: Printing): string {
  const head = `<meta charset="utf-8">${textIn('title', printing.title)}<style>${STYLE}</style>`;
  const articles = [sheetOf, keyOf].flatMap((print) =>
    versions.map((version) => print(version, printing)),
  );
  const page = tag(
    'html',
    { lang: printing.language },
    tag('head', {}, head),
    tag('body', {}, articles.join('\n')),
  );
  return `<!doctype html>\n${page}\n`;
}
