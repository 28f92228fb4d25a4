import { payloadKey } from '../model/message';
import { offeredTo } from '../sim/inputs';
import { nextInput } from '../sim/simulate';
import type { Envelope, Happening, PendingInput, Produced, World } from '../sim/state';
import { processOf } from '../sim/state';
import { botMove } from './bots';
import { sameMessages } from './differences';
import type { FaultRecord, MoveRecord, Run, StepRecord } from './run';
import { appliedRecords, playFault, playMove, startRun } from './run';

export type Row =
  | { type: 'same' | 'mistake' | 'knock-on'; table: MoveRecord; correct: MoveRecord }
  | { type: 'table-only'; table: MoveRecord; correct?: undefined }
  | { type: 'correct-only'; table?: undefined; correct: MoveRecord }
  | { type: 'fault'; table: FaultRecord; correct: FaultRecord };

export interface Comparison {
  table: Run;
  /** The reference algorithm, following the table's order. */
  correct: Run;
  rows: Row[];
}

/** Maps the serial of an input at the table to that of its twin in the correct run. */
type Twins = Map<number, number>;

function findWaiting(world: World, process: number, serial: number): PendingInput | undefined {
  const { own, inbox } = processOf(world, process);
  const isIt = (input: PendingInput): boolean => input.serial === serial;
  return own.find(isIt) ?? inbox.find(isIt);
}

/** Whether the input is in flight, an unrung timer or a future event. */
function isYetToCome(world: World, serial: number): boolean {
  if (serial < world.events.length) return serial >= world.nextEvent;
  const isIt = (input: PendingInput): boolean => input.serial === serial;
  return world.timers.some(isIt) || [...world.inFlight.values()].some((due) => due.some(isIt));
}

/** The next input on the way to the twin: the twin itself once it is offered. */
function towards(world: World, process: number, serial: number): PendingInput | undefined {
  const next = nextInput(world);
  if (!next) return undefined;
  const twin = findWaiting(world, process, serial);
  if (!twin) return isYetToCome(world, serial) ? next : undefined;
  return offeredTo(processOf(world, process)).find(
    (input) => input.type !== 'message' || (twin.type === 'message' && input.from === twin.from),
  );
}

function pairProducts(twins: Twins, table: Produced, correct: Produced): void {
  const unpaired = new Set(correct.envelopes);
  const pairWhere = (fits: (sent: Envelope, twin: Envelope) => boolean): void => {
    for (const sent of table.envelopes) {
      if (twins.has(sent.serial)) continue;
      for (const twin of unpaired) {
        if (twin.process !== sent.process || !fits(sent, twin)) continue;
        twins.set(sent.serial, twin.serial);
        unpaired.delete(twin);
        break;
      }
    }
  };
  pairWhere((sent, twin) => payloadKey(sent.message) === payloadKey(twin.message));
  pairWhere(() => true);

  for (const { serial, timer } of table.timers) {
    const twin = correct.timers.find((candidate) => candidate.timer === timer);
    if (twin) twins.set(serial, twin.serial);
  }
}

function inputKey(input: PendingInput): string {
  return input.type === 'message' ? `${input.from}:${payloadKey(input.message)}` : input.type;
}

function classify(table: MoveRecord, correct: MoveRecord): 'same' | 'mistake' | 'knock-on' {
  if (table.verdict === 'wrong') return 'mistake';
  const same =
    inputKey(table.input) === inputKey(correct.input) &&
    sameMessages(table.applied?.sends ?? [], correct.expected.sends) &&
    table.leader === correct.leader;
  return same ? 'same' : 'knock-on';
}

/** Builds the correct run in the table's order, and lines the two up row by row. */
export function compare(table: Run): Comparison {
  const correct = startRun(table.world.algorithm, table.world.scenario, table.mode);
  const { world } = correct;
  // Both worlds begin alike: the same events, first timers and routine steps.
  const twins: Twins = new Map(
    Array.from({ length: world.nextSerial }, (_, serial) => [serial, serial]),
  );
  const rows: Row[] = [];
  /** What each routine step of the correct run produced, by the serial of its input. */
  const routine = new Map<number, Produced>();

  function noted<Played extends StepRecord>(record: Played): Played {
    for (const happening of record.happenings) {
      if (happening.type === 'routine') routine.set(happening.input.serial, happening.produced);
    }
    return record;
  }

  const playByRule = (input: PendingInput): MoveRecord =>
    noted(playMove(correct, botMove(world, input)));

  function playTwinOf({ process: id, serial }: PendingInput): MoveRecord | undefined {
    const twin = twins.get(serial);
    if (twin === undefined) return undefined;
    for (let input = towards(world, id, twin); input; input = towards(world, id, twin)) {
      if (input.serial === twin) return playByRule(input);
      rows.push({ type: 'correct-only', correct: playByRule(input) });
    }
    return undefined;
  }

  /** A routine step makes no row, unless its twin is a move. What it produced pairs as usual. */
  function followRoutine(happening: Happening): void {
    if (happening.type !== 'routine') return;
    const played = playTwinOf(happening.input);
    if (played) rows.push({ type: 'correct-only', correct: played });
    const produced = played ?? routine.get(twins.get(happening.input.serial) ?? -1);
    if (produced) pairProducts(twins, happening.produced, produced);
  }

  function rowOf(record: StepRecord): Row {
    if (record.type === 'fault') {
      const mirrored = noted(playFault(correct, record.step));
      if (record.input && mirrored.input) twins.set(record.input.serial, mirrored.input.serial);
      return { type: 'fault', table: record, correct: mirrored };
    }
    const played = playTwinOf(record.input);
    if (!played) return { type: 'table-only', table: record };
    pairProducts(twins, record, played);
    return { type: classify(record, played), table: record, correct: played };
  }

  for (const record of appliedRecords(table)) {
    const row = rowOf(record);
    rows.push(row);
    record.happenings.forEach(followRoutine);
  }

  for (let input = nextInput(world); input; input = nextInput(world)) {
    rows.push({ type: 'correct-only', correct: playByRule(input) });
  }
  return { table, correct, rows };
}
