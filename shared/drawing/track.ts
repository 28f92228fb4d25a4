import type { Message, ProcessId, Side } from '../model/message';
import { idsWrittenOn } from '../model/kinds';
import { isRing } from '../model/topology';
import type { Run, StepRecord } from '../referee/run';
import type { Strand, Timeline, TimelineRow } from '../referee/timeline';
import { isWrong, soleTimeline } from '../referee/timeline';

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

/** A run by itself, with one position for each of its steps. */
export function soleTrack(run: Run): Track {
  return tracksOf(soleTimeline(run))[0] as Track;
}

export interface Ghost {
  from: ProcessId;
  to: ProcessId;
  message: Message;
  side?: Side;
}

/** The messages that an applied mistake left out, and who would have got them. */
export function ghostsOf(
  { world }: Run,
  record: StepRecord | undefined,
  canReach: (from: ProcessId, to: ProcessId) => boolean,
): Ghost[] {
  if (!isWrong(record) || !record.applied) return [];
  const from = record.input.process;
  const { processes } = world.scenario;
  const place = processes.indexOf(from);
  const clockwise = [...processes.slice(place + 1), ...processes.slice(0, place)].filter((id) =>
    canReach(from, id),
  );
  const neighbours = { next: clockwise[0] ?? from, previous: clockwise.at(-1) ?? from };

  return record.differences
    .flatMap((difference) => (difference.type === 'misnamed' ? [] : difference.missing))
    .map((message) => {
      const { to } = message;
      return typeof to === 'number'
        ? { from, to, message }
        : { from, to: neighbours[to], side: to, message };
    });
}

/** On a ring, the ids that no step up to a position has had to do with. */
export function idsUnseenAt({ run, records }: Track, position: number): ProcessId[] {
  const { algorithm, scenario } = run.world;
  if (!isRing(algorithm.topology) || position >= records.length) return [];
  const unseen = new Set(scenario.processes);
  for (const id of scenario.down ?? []) unseen.delete(id);
  for (const record of records.slice(0, position)) {
    for (const happening of record?.happenings ?? []) {
      if ('process' in happening) unseen.delete(happening.process);
    }
    if (record?.type !== 'move') continue;
    unseen.delete(record.input.process);
    for (const { message, process } of record.envelopes) {
      for (const id of [process, ...idsWrittenOn(algorithm, message)]) unseen.delete(id);
    }
  }
  return [...unseen];
}
