import { idsInFault, readFault } from '../../model/fault';
import type { ProcessId } from '../../model/message';
import { messageKey } from '../../model/message';
import type { FaultRecord, MoveRecord, StepRecord } from '../../referee/run';
import type { TimelineRow } from '../../referee/timeline';
import type { Envelope, Happening } from '../../sim/state';
import type { MarkType } from '../marks';
import type { Track } from '../track';
import { ghostsOf } from '../track';
import type { Flight, Mark, Spot } from './space-time';
import { SHORT_FLIGHT } from './space-time';
import { SpanKeeper } from './spans';

/** The part of the gap after a step over which the clock's doings are spread. */
const GAP = { from: 0.45, to: 0.85 };
const SHORTEST_FLIGHT = 0.1;

/** The column in which each message was answered, by serial. */
function answersIn(records: readonly (StepRecord | undefined)[]): Map<number, number> {
  const columns = new Map<number, number>();
  records.forEach((record, index) => {
    if (record?.type === 'move' && record.applied) columns.set(record.input.serial, index + 1);
  });
  return columns;
}

/** Walks through a track once, and collects what there is to draw. */
export class Tracer {
  readonly marks: Mark[] = [];
  readonly flights: Flight[] = [];
  readonly keeper: SpanKeeper;
  private readonly bySerial = new Map<number, Flight>();
  private readonly answered: Map<number, number>;
  private readonly answeredInCorrectRun: Map<number, number>;

  /** If `unmarked`, nothing shows which moves were wrong. */
  constructor(
    private readonly track: Track,
    private readonly unmarked: boolean,
  ) {
    this.keeper = new SpanKeeper(track.run);
    this.answered = answersIn(track.records);
    this.answeredInCorrectRun = answersIn(track.rows.map(({ correct }) => correct));
    this.passTime(track.run.prelude, 0);
    track.records.forEach((record, index) => {
      if (record?.type === 'fault') this.fault(record, index + 1);
      else if (record) this.move(record, index + 1);
    });
  }

  private markOf(row: TimelineRow, move: MoveRecord): MarkType {
    const timeout = move.input.type === 'timeout';
    if (this.unmarked) return timeout ? 'timeout' : 'step';
    if (move.verdict === 'wrong') return move.applied ? 'mistake' : 'refused';
    const strayed = this.track.strand === 'table' && ['knock-on', 'table-only'].includes(row.type);
    if (timeout) return strayed ? 'knock-on-timeout' : 'timeout';
    return strayed ? 'knock-on' : 'step';
  }

  private fault({ step, happenings }: FaultRecord, column: number): void {
    const { type } = readFault(step);
    const own = happenings[0]?.type === type ? happenings[0] : undefined;
    if (own) this.happen(own, column);
    else this.markFault(idsInFault(step)[0], column);
    this.passTime(happenings.slice(own ? 1 : 0), column);
  }

  private markFault(process: ProcessId | undefined, column: number): void {
    if (process !== undefined) this.marks.push({ type: 'fault', process, column });
  }

  private move(move: MoveRecord, column: number): void {
    const row = this.track.rows[column - 1] as TimelineRow;
    const from = { column, process: move.input.process };
    this.marks.push({ ...from, type: this.markOf(row, move), step: column - 1 });
    this.send(from, move.envelopes);
    if (!this.unmarked) this.addGhosts(from, row, move);
    this.keeper.move(move, column);
    this.passTime(move.happenings, column);
  }

  private send(from: Spot, envelopes: readonly Envelope[]): void {
    for (const { serial, process, message, routine } of envelopes) {
      const answered = this.answered.get(serial);
      const end = Math.max(this.track.rows.length + SHORT_FLIGHT, from.column + SHORTEST_FLIGHT);
      const flight: Flight = {
        serial,
        from,
        to: { process, column: answered ?? end },
        message,
        status: answered ? 'answered' : 'unanswered',
        routine: routine && !answered,
      };
      this.flights.push(flight);
      this.bySerial.set(serial, flight);
    }
  }

  /** A message that was left out lands where the correct run answers it. */
  private addGhosts(from: Spot, { correct }: TimelineRow, move: MoveRecord): void {
    const twins = correct?.type === 'move' ? correct.envelopes : [];
    for (const { to, message } of ghostsOf(this.track.run, move, (a, b) =>
      this.keeper.canReach(a, b),
    )) {
      const twin = twins.find((envelope) => messageKey(envelope.message) === messageKey(message));
      const column =
        (twin && this.answeredInCorrectRun.get(twin.serial)) ?? from.column + SHORT_FLIGHT;
      this.flights.push({ from, to: { process: to, column }, message, status: 'ghost' });
    }
  }

  private passTime(happenings: readonly Happening[], column: number): void {
    const first = happenings[0]?.tick ?? 0;
    const ticks = (happenings.at(-1)?.tick ?? 0) - first || 1;
    for (const happening of happenings) {
      const share = (happening.tick - first) / ticks;
      this.happen(happening, column + GAP.from + share * (GAP.to - GAP.from));
    }
  }

  private land(serial: number, status: Flight['status'], column: number): void {
    const flight = this.bySerial.get(serial);
    if (!flight) return;
    flight.status = status;
    const least = flight.routine ? SHORTEST_FLIGHT : SHORT_FLIGHT;
    flight.to.column = Math.max(column, flight.from.column + least);
  }

  private happen(happening: Happening, column: number): void {
    this.keeper.happen(happening, column);
    switch (happening.type) {
      case 'lost':
        return this.land(happening.serial, 'lost', column);
      case 'routine':
        this.land(happening.input.serial, 'answered', column);
        return this.send(
          { column, process: happening.input.process },
          happening.produced.envelopes,
        );
      case 'crash':
      case 'recover':
        this.marks.push({ type: happening.type, process: happening.process, column });
        return;
      case 'slow':
      case 'lose':
        return this.markFault(happening.from, column);
    }
  }
}
