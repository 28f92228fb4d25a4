import type { ProcessId } from '../model/message';
import { messageKey } from '../model/message';
import { agreedLeader, outcomeOf } from '../sim/result';
import { describeRunOutcome } from './findings';
import type { Phrasing } from './phrasing';
import type { MoveRecord } from './run';
import type { Timeline, TimelineRow } from './timeline';
import { processesIn } from './wording';

/** A right move at the table that the correct run does not have, and that others could notice. */
function strayMove(row: TimelineRow): MoveRecord | undefined {
  if (row.type !== 'knock-on' && row.type !== 'table-only') return undefined;
  const { verdict, applied } = row.table;
  const shows = applied && (applied.sends.length > 0 || applied.leader !== undefined);
  return verdict === 'right' && shows ? row.table : undefined;
}

/** Who, in the correct run, answered a message that the mistake left out. */
function deprivedBy({ rows }: Timeline, row: TimelineRow, mistake: MoveRecord): ProcessId[] {
  if (row.correct?.type !== 'move') return [];
  const missing = mistake.differences.flatMap((difference) =>
    difference.type === 'misnamed' ? [] : difference.missing.map(messageKey),
  );
  const answered = new Set(
    rows.map(({ correct }) => correct?.type === 'move' && correct.input.serial),
  );
  return row.correct.envelopes
    .filter(({ message, serial }) => missing.includes(messageKey(message)) && answered.has(serial))
    .map(({ process }) => process);
}

function firstEffect(
  phrasing: Phrasing,
  timeline: Timeline,
  position: number,
  mistake: MoveRecord,
): string | undefined {
  const { followed } = phrasing.words;
  const row = timeline.rows[position - 1] as TimelineRow;
  const extra = mistake.differences.flatMap((difference) =>
    difference.type === 'misnamed' ? [] : difference.extra.map(messageKey),
  );
  const strays = mistake.envelopes.filter(({ message }) => extra.includes(messageKey(message)));
  const deprived = deprivedBy(timeline, row, mistake);
  const isOnlyMistake = timeline.mistakes.length === 1;

  for (const [offset, later] of timeline.rows.slice(position).entries()) {
    const move = strayMove(later);
    if (!move) continue;
    const { process, serial } = move.input;
    const misled = strays.some((envelope) => envelope.serial === serial);
    // Among several mistakes, only a timeout is sure to have come of the silence.
    const missed = deprived.includes(process) && (isOnlyMistake || move.input.type === 'timeout');
    if (!misled && !missed) continue;
    const tell = misled ? followed.misled : followed.without;
    return tell(`P${process}`, phrasing.deed(move), position + offset + 1);
  }
  if (deprived.length === 0 || strays.length > 0) return undefined;
  return followed.neverGot(processesIn(phrasing.language, deprived));
}

function namingLasted({ table }: Timeline, mistake: MoveRecord): boolean {
  const renames = table.records
    .slice(table.records.indexOf(mistake) + 1)
    .some(
      (later) =>
        later.type === 'move' &&
        later.input.process === mistake.input.process &&
        later.leader !== mistake.leader,
    );
  return !renames && mistake.differences.some(({ type }) => type === 'misnamed');
}

function effectOnOutcome({ words, language }: Phrasing, timeline: Timeline): string | undefined {
  const { table, correct, mistakes } = timeline;
  const outcome = outcomeOf(table.world);
  if (outcomeOf(correct.world) !== 'elected' || outcome === 'unfinished') return undefined;
  if (outcome === 'elected') {
    const harmless = agreedLeader(table.world) === agreedLeader(correct.world);
    return harmless ? words.followed.harmless : undefined;
  }
  if (mistakes.length > 1) return undefined;
  const phrase = describeRunOutcome(table)[language];
  return words.followed.decisive(phrase.charAt(0).toLowerCase() + phrase.slice(1));
}

/** Sentences on what came of the applied mistake at a position. */
export function aftermathOf(
  phrasing: Phrasing,
  timeline: Timeline,
  position: number,
  mistake: MoveRecord,
): string[] {
  if (!timeline.diverges) return [];
  const { followed } = phrasing.words;
  return [
    firstEffect(phrasing, timeline, position, mistake),
    namingLasted(timeline, mistake) && followed.lasted,
    effectOnOutcome(phrasing, timeline),
  ].filter((sentence) => typeof sentence === 'string');
}
