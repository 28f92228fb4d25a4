// What the roster's and the gradebook's routes take in their query. Each throws `RequestError`.
import type { Request } from 'express';
import { FIGURES, MAXIMUM } from '../../shared/gradebook/figures';
import type { MarkChoices } from '../../shared/gradebook/file';
import type { SheetChoices } from '../../shared/gradebook/roster';
import { RequestError } from '../../shared/protocol';

function keyOf(text: unknown): string {
  return String(text).normalize().trim().toLowerCase();
}

/** The position in `allowed` of the parameter's value, if it is given. */
function positionIn(
  { query }: Request,
  name: string,
  allowed: readonly string[],
): number | undefined {
  if (query[name] === undefined) return undefined;
  const position = allowed.findIndex((one) => keyOf(one) === keyOf(query[name]));
  if (position >= 0) return position;
  throw new RequestError('invalid-command', `${name} must be one of ${allowed.join(', ')}.`);
}

function flagOf(request: Request, name: string): boolean | undefined {
  const position = positionIn(request, name, ['0', '1', 'false', 'true']);
  return position === undefined ? undefined : position % 2 === 1;
}

export function columnOf(request: Request, headings: readonly string[]): number | undefined {
  return positionIn(request, 'column', headings);
}

export function sheetChoicesOf(request: Request): SheetChoices {
  const keep = request.query.keep?.toString();
  if (keep !== undefined && !/^\d+(,\d+)*$/.test(keep)) {
    throw new RequestError('invalid-command', 'keep lists positions of columns, such as 0,1,4.');
  }
  return { hasHeadings: flagOf(request, 'headings'), kept: keep?.split(',').map(Number) };
}

export function markChoicesOf(request: Request): MarkChoices {
  const { least, usual, most } = MAXIMUM;
  const max = Number(String(request.query.max ?? usual).replace(/,(?=\d\d?$)/, '.'));
  if (!(max >= least && max <= most)) {
    throw new RequestError('invalid-command', `max must be a number from ${least} to ${most}.`);
  }
  return {
    figure: FIGURES[positionIn(request, 'mark', FIGURES) ?? 0] ?? 'score',
    max,
    byDeadline: flagOf(request, 'by-deadline') ?? false,
    zeros: flagOf(request, 'zeros') ?? false,
  };
}
