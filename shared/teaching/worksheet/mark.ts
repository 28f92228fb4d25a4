const NAME = 'Ringleader worksheet';

/** For a page's head, to tell it from files that must not be replaced. A key's has the seed. */
export function worksheetMark(seed?: number): string {
  return `<meta name="generator" content="${NAME}${seed === undefined ? '' : `, seed ${seed}`}">`;
}

/** Undefined unless this is the beginning of a worksheet. */
export function readWorksheetMark(beginning: string): { seed?: number } | undefined {
  const [, seed] = /, seed (\d+)">/.exec(beginning) ?? [];
  const mark = { seed: seed === undefined ? undefined : Number(seed) };
  return beginning.includes(worksheetMark(mark.seed)) ? mark : undefined;
}
