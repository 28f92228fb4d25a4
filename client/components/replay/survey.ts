import type { ProcessId } from '../../../shared/model/message';
import { messageKey } from '../../../shared/model/message';
import { idsInFault, readFault } from '../../../shared/model/fault';
import type { MoveRecord, StepRecord } from '../../../shared/referee/run';
import { Standings } from '../../../shared/referee/standings';
import type { TimelineRow } from '../../../shared/referee/timeline';
import type { Happening } from '../../../shared/sim/state';
import type { Flight, Mark, MarkType, Span } from './space-time';
import type { Track } from './track';
import { ghostsOf } from './track';

const BETWEEN = 0.5;
const SHORT_FLIGHT = 0.65;

function markOf({ strand }: Track, row: TimelineRow, move: MoveRecord): MarkType {
  if (move.verdict === 'wrong') return move.applied ? 'mistake' : 'refused';
  const strayed = strand === 'table' && (row.type === 'knock-on' || row.type === 'table-only');
  if (move.input.type === 'timeout') return strayed ? 'knock-on-timeout' : 'timeout';
  return strayed ? 'knock-on' : 'step';
}

/** The column in which each message was answered, by serial. */
function answersIn(records: readonly (StepRecord | undefined)[]): Map<number, number> {
  const columns = new Map<number, number>();
  records.forEach((record, index) => {
    if (record?.type === 'move' && record.applied) columns.set(record.input.serial, index + 1);
  });
  return columns;
}

/** Walks through a track once, and collects what there is to draw. */
export class Survey {
  readonly marks: Mark[] = [];
  readonly flights: Flight[] = [];
  readonly spans: Span[] = [];
  readonly standings: Standings;
  private readonly openSpans = new Map<string, Span>();
  private readonly bySerial = new Map<number, Flight>();
  private readonly answered: Map<number, number>;
  private readonly answeredInCorrectRun: Map<number, number>;

  constructor(private readonly track: Track) {
    this.standings = new Standings(track.run);
    this.answered = answersIn(track.records);
    this.answeredInCorrectRun = answersIn(track.rows.map(({ correct }) => correct));
    for (const id of track.run.world.scenario.processes) this.lookAt(id, -Infinity);
    track.records.forEach((record, index) => record && this.step(record, index + 1));
  }

  private lookAt(process: ProcessId, column: number): void {
    const { down, claimants } = this.standings;
    this.keepSpan(down.has(process), column, 'down', process);
    this.keepSpan(claimants.has(process), column, 'leads', process);
    this.keepSpan(claimants.size > 1, column, 'rivalry');
  }

  private keepSpan(holds: boolean, column: number, type: Span['type'], process?: ProcessId): void {
    const key = `${type}/${process}`;
    const open = this.openSpans.get(key);
    if (holds && !open) {
      const span = { type, process, from: column, to: Infinity };
      this.spans.push(span);
      this.openSpans.set(key, span);
    } else if (!holds && open) {
      open.to = column;
      this.openSpans.delete(key);
    }
  }

  private step(record: StepRecord, column: number): void {
    if (record.type === 'move') {
      this.move(record, column);
      for (const happening of record.happenings) this.happen(happening, column + BETWEEN);
      return;
    }
    const { step, happenings } = record;
    const { type } = readFault(step);
    const [process] = idsInFault(step);
    const tookEffect = (type === 'crash' || type === 'recover') && happenings[0]?.type === type;
    if (!tookEffect && process !== undefined) this.marks.push({ type: 'fault', process, column });
    happenings.forEach((happening, index) => {
      this.happen(happening, tookEffect && index === 0 ? column : column + BETWEEN);
    });
  }

  private move(move: MoveRecord, column: number): void {
    const { run, rows } = this.track;
    const row = rows[column - 1] as TimelineRow;
    const from = { column, process: move.input.process };
    this.marks.push({ ...from, type: markOf(this.track, row, move) });

    for (const { serial, process, message } of move.envelopes) {
      const answered = this.answered.get(serial);
      const to = { process, column: answered ?? rows.length + SHORT_FLIGHT };
      const flight: Flight = { from, to, message, status: answered ? 'answered' : 'unanswered' };
      this.flights.push(flight);
      this.bySerial.set(serial, flight);
    }
    const twins = row.correct?.type === 'move' ? row.correct.envelopes : [];
    for (const { to, message } of ghostsOf(run, move, (id) => !this.standings.down.has(id))) {
      const twin = twins.find((envelope) => messageKey(envelope.message) === messageKey(message));
      const end = (twin && this.answeredInCorrectRun.get(twin.serial)) ?? column + SHORT_FLIGHT;
      this.flights.push({ from, to: { process: to, column: end }, message, status: 'ghost' });
    }
    this.standings.answer(move);
    this.lookAt(from.process, column);
  }

  private happen(happening: Happening, column: number): void {
    if (happening.type === 'lost') {
      const flight = this.bySerial.get(happening.serial);
      if (!flight) return;
      flight.status = 'lost';
      flight.to.column = Math.max(column, flight.from.column + SHORT_FLIGHT);
      return;
    }
    if (happening.type !== 'crash' && happening.type !== 'recover') return;
    this.marks.push({ type: happening.type, process: happening.process, column });
    this.standings.follow([happening]);
    this.lookAt(happening.process, column);
  }
}
