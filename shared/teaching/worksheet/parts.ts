import { algorithmOfRun } from '../../algorithms';
import type { Markup } from '../../drawing/markup';
import { escape, tag } from '../../drawing/markup';
import type { Language } from '../../model/language';
import { Phrasing } from '../../referee/phrasing';
import type { MoveRecord } from '../../referee/run';
import { moveRecords, replayRunFile } from '../../referee/run';
import type { RunFile } from '../../model/run-file';

/** An element that holds only text. Nothing at all if the text is empty. */
export function textIn(name: string, text = '', className?: string): Markup {
  return text && tag(name, { class: className }, escape(text));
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
