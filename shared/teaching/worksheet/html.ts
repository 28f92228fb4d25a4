import { algorithmNamed } from '../../algorithms';
import type { Markup } from '../../drawing/markup';
import { tag } from '../../drawing/markup';
import type { Language } from '../../model/language';
import { roundInKey } from './key';
import { worksheetMark } from './mark';
import { textIn } from './parts';
import { BLANK, roundOnSheet } from './sheet';
import { STYLE } from './style';
import type { PrintedRound, PrintedText, Version } from './versions';
import { WORKSHEET_WORDS } from './words';

interface Printing {
  title: string;
  language: Language;
}

/** Two pages of HTML that need no other file. Only the key holds the seed. */
export interface Worksheet {
  sheets: string;
  key: string;
}

/** A lesson goes by its algorithm's name, since a title such as "Split brain" tells the answer. */
function titleOf(round: PrintedRound, language: Language): string {
  if (round.kind === 'choice') return WORKSHEET_WORDS[language].chooseOne;
  return round.own.title || algorithmNamed(round.scenario.algorithm).family.label[language];
}

function textOnPaper({ heading: { title, text } }: PrintedText, language: Language): Markup {
  const body = textIn('p', text?.[language], 'written');
  return tag('section', {}, textIn('h2', title[language]), body);
}

function sectionsOf(
  { number, rounds }: Version,
  body: typeof roundOnSheet,
  language: Language,
): Markup[] {
  // Beside every heading, in case the pages come apart.
  const version = textIn('small', WORKSHEET_WORDS[language].version(number));
  let numbered = 0;
  return rounds.map((round) => {
    if (round.kind === 'unprinted') return '';
    if (round.kind === 'text') return textOnPaper(round, language);
    const title = textIn('span', `${++numbered}. ${titleOf(round, language)}`);
    return tag('section', {}, tag('h2', {}, title, version), body(round, language));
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

function keyOf(version: Version, { title, language }: Printing): Markup {
  const header = headerOf(title, WORKSHEET_WORDS[language].key(version.number, version.seed));
  return tag('article', { class: 'key' }, header, ...sectionsOf(version, roundInKey, language));
}

function pageOf(articles: Markup[], title: string, language: Language, seed?: number): string {
  const meta = `<meta charset="utf-8">${worksheetMark(seed)}`;
  const head = tag('head', {}, meta, textIn('title', title), `<style>${STYLE}</style>`);
  const page = tag('html', { lang: language }, head, tag('body', {}, articles.join('\n')));
  return `<!doctype html>\n${page}\n`;
}

export function worksheetOf(versions: readonly Version[], printing: Printing): Worksheet {
  const { title, language } = printing;
  const sheets = versions.map((version) => sheetOf(version, printing));
  const keys = versions.map((version) => keyOf(version, printing));
  const keyTitle = WORKSHEET_WORDS[language].keyTo(title);
  return {
    sheets: pageOf(sheets, title, language),
    key: pageOf(keys, keyTitle, language, versions[0]?.seed),
  };
}
