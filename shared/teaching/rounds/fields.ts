// The parts from which the kinds of round build their shapes and their checks.
import { z } from 'zod';
import type { Path, Problem } from '../../model/problems';
import { sketch } from '../../model/problems';
import { guarded } from '../../model/schema-parts';
import { closestWord } from '../../model/spelling';
import { COURSE_LIMITS } from './limits';

/** A text of several lines may be code, so its first line keeps its indentation if that fits. */
function tidied(typed: string, most: number): string {
  const lines = typed.trimEnd().replace(/^\s*\n/, '');
  return lines.includes('\n') && lines.length <= most ? lines : lines.trimStart();
}

export function text(most: number): z.ZodString {
  return z
    .string()
    .overwrite((typed) => tidied(typed, most))
    .max(most);
}

export function neededText(most: number): z.ZodType<string> {
  return guarded(text(most), (value) =>
    typeof value === 'string' && value.trim() === '' ? [{ type: 'missing', path: [] }] : [],
  );
}

export const weight = z
  .number()
  .min(0)
  .max(COURSE_LIMITS.weight)
  .optional()
  .describe('How much the round counts in homework, beside the others. The default is 1.');

/** Texts that a reader can't tell apart become equal. */
export const plain = (typed: string): string => typed.normalize().trim().replace(/\s+/g, ' ');

export function unknownValue(path: Path, found: string, known: readonly string[]): Problem {
  const suggestion = closestWord(found, known);
  return { type: 'unknown-value', path, found: sketch(found), known, suggestion };
}

export function unsuitableVariant(given: string | undefined, known: readonly string[]): Problem[] {
  const isSuitable = given === undefined || known.includes(given);
  return isSuitable ? [] : [unknownValue(['algorithm'], given, known)];
}

export function repeatsIn(field: string, texts: readonly string[] = []): Problem[] {
  return texts.flatMap((each, index): Problem[] =>
    texts.map(plain).indexOf(plain(each)) < index
      ? [{ type: 'duplicate', path: [field, index], found: sketch(each) }]
      : [],
  );
}
