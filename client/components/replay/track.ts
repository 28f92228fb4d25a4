import type { Message, ProcessId } from '../../../shared/model/message';
import type { Run, StepRecord } from '../../../shared/referee/run';
import type { Strand, Timeline, TimelineRow } from '../../../shared/referee/timeline';
import { isWrong } from '../../../shared/referee/timeline';

/** One run as a replay shows it. */
export interface Track {
  strand: Strand;
  run: Run;
  rows: TimelineRow[];
  /** What this run did in each row: nothing, where only the other has a step. */
  records: (StepRecord | undefined)[];
}

/** Two tracks if a mistake took effect. Otherwise one, which also holds the refused tries. */
export function tracksOf({ table, correct, rows, diverges }: Timeline): Track[] {
  if (!diverges) {
    const records = rows.map((row) => row.correct ?? row.table);
    return [{ strand: 'correct', run: correct, rows, records }];
  }
  return [
    { strand: 'table', run: table, rows, records: rows.map((row) => row.table) },
    { strand: 'correct', run: correct, rows, records: rows.map((row) => row.correct) },
  ];
}

export interface Ghost {
  from: ProcessId;
  to: ProcessId;
  message: Message;
}

/** The messages that an applied mistake left out, and who would have got them. */
export function ghostsOf(
  { world }: Run,
  record: StepRecord | undefined,
  isUp: (id: ProcessId) => boolean,
): Ghost[] {
  if (!isWrong(record) || !record.applied) return [];
  const from = record.input.process;
  const { processes } = world.scenario;
  const place = processes.indexOf(from);
  const clockwise = [...processes.slice(place + 1), ...processes.slice(0, place)].filter(isUp);
  const neighbours = { next: clockwise[0] ?? from, previous: clockwise.at(-1) ?? from };

  return record.differences
    .flatMap((difference) => (difference.type === 'misnamed' ? [] : difference.missing))
    .map((message) => {
      const to = typeof message.to === 'number' ? message.to : neighbours[message.to];
      return { from, to, message };
    });
}
