export type Target = { atLeast: number } | { atMost: number } | { under: number };

/** One row of the table. */
export interface Figure {
  /** Its name in the JSON line. */
  key: string;
  label: string;
  value: number;
  /** Written straight after the number. */
  unit: string;
  /** A row that is only for reference has none. */
  target?: Target;
  /** What the value was worked out from. */
  detail?: string;
  /** Reasons not to take the value at its word. */
  doubts?: string[];
}

export function formatNumber(value: number): string {
  const digits =
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 };
  return value.toLocaleString('en-US', digits);
}

/** Progress goes to standard error, so that standard output holds the results alone. */
export function note(line: string): void {
  console.error(line);
}

function judge({ value, unit, target }: Figure): { wanted: string; met: boolean } {
  if (!target) return { wanted: '', met: true };
  if ('atLeast' in target) {
    return { wanted: `at least ${target.atLeast}${unit}`, met: value >= target.atLeast };
  }
  if ('atMost' in target) {
    return { wanted: `at most ${target.atMost}${unit}`, met: value <= target.atMost };
  }
  return { wanted: `under ${target.under}${unit}`, met: value < target.under };
}

/** A Markdown table that also lines up in a terminal, and the doubts below it. */
export function formatTable(figures: Figure[]): string {
  const heading = ['Figure', 'Measured', 'Target', 'Result', 'From'];
  const rows = figures.map((figure) => {
    const { label, value, unit, detail = '' } = figure;
    const { wanted, met } = judge(figure);
    return [label, formatNumber(value) + unit, wanted, wanted && (met ? 'met' : 'MISSED'), detail];
  });
  const widths = heading.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const rule = widths.map((width) => '-'.repeat(width));
  const lines = [heading, rule, ...rows].map(
    (row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
  );
  return [...lines, ...doubtsOf(figures).map((doubt) => `\nNote: ${doubt}.`)].join('\n');
}

function doubtsOf(figures: Figure[]): string[] {
  return [...new Set(figures.flatMap(({ doubts = [] }) => doubts))];
}

/** A headline figure whose row was not run is null. */
export function summarize(figures: Figure[]): Record<string, unknown> {
  return {
    cpuRatio: null,
    throughputRatio: null,
    p99Ms: null,
    kbPerStudent: null,
    lostMoves: null,
    ...Object.fromEntries(figures.map(({ key, value }) => [key, Number(value.toFixed(3))])),
    missed: figures.filter((figure) => !judge(figure).met).map(({ key }) => key),
    notes: doubtsOf(figures),
  };
}
