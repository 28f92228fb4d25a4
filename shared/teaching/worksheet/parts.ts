import { algorithmNamed, algorithmOfRun } from '../../algorithms';
import type { Markup } from '../../drawing/markup';
import { escape, tag } from '../../drawing/markup';
import type { Language } from '../../model/language';
import { Phrasing } from '../../referee/phrasing';
import type { MoveRecord } from '../../referee/run';
import { moveRecords, replayRunFile } from '../../referee/run';
import type { RunFile } from '../../model/run-file';
import { isElectionRound } from '../course/course';
import { detailsOf } from '../course/details';
import type { PrintedRound } from './versions';
import { WORKSHEET_WORDS } from './words';

/** An element that holds only text. Nothing at all if the text is empty. */
export function textIn(name: string, text = '', className?: string): Markup {
  return text && tag(name, { class: className }, escape(text));
}

/** It repeats the version, in case the pages come apart. */
export function headingOf(
  { round }: PrintedRound,
  place: number,
  version: number,
  language: Language,
): Markup {
  const details = isElectionRound(round) ? detailsOf(round) : undefined;
  const title = details && (details.title ?? algorithmNamed(details.algorithm).label)[language];
  const versionName = WORKSHEET_WORDS[language].version(version);
  return tag('h2', {}, textIn('span', `${place}. ${title ?? ''}`), textIn('small', versionName));
}

/** A run's moves, and the words for them. */
export function movesIn(
  file: RunFile,
  language: Language,
): { moves: MoveRecord[]; phrasing: Phrasing } {
  const algorithm = algorithmOfRun(file);
  const phrasing = new Phrasing(algorithm, language, file.scenario.processes);
  return { moves: moveRecords(replayRunFile(algorithm, file)), phrasing };
}
