import type { Answer } from '../../model/message';
import type { Move } from '../../model/run-file';
import type { Reply, StudentCommand } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import { botMove } from '../../referee/bots';
import { LAST_HINT, refusalFor } from '../../referee/hints';
import type { Judgement } from '../../referee/judge';
import { answerOf } from '../../referee/judge';
import type { Run } from '../../referee/run';
import { judgeMove, playMove } from '../../referee/run';
import { inputName, isBudgetSpent, offeredTo } from '../../sim/inputs';
import type { PendingInput, ProcessState } from '../../sim/state';
import { processOf } from '../../sim/state';
import { cloneWorld } from '../../sim/world';
import type { Moved, RoomEvent } from '../log';
import type { Room, Seat, Student, Table } from '../room';
import type { Ruling } from './require';
import { requireOwnTable, requireRoomForSteps, requireSeat, requireUnpaused } from './require';

type CommandOf<Type> = Extract<StudentCommand, { type: Type }>;

function offered(state: ProcessState, serial: number): PendingInput | undefined {
  return offeredTo(state).find((input) => input.serial === serial);
}

function requireOffered({ state }: Seat, serial: number): PendingInput {
  const input = offered(state, serial);
  if (!input) throw new RequestError('not-offered');
  return input;
}

function moveOn(input: PendingInput, answer: Answer): Move {
  return { process: input.process, on: inputName(input), ...answerOf(answer) };
}

function moved(table: Table, move: Move, { verdict, rule }: Judgement): Moved {
  return { type: 'moved', table: table.number, move, verdict, rule };
}

export function botMoved(table: Table, input: PendingInput): Moved {
  const move = botMove(table.run.world, input);
  return { bot: true, ...moved(table, move, judgeMove(table.run, move)) };
}

/** Each covered input is judged on its own, on a copy of the world, up to the first refusal. */
function coveredMoves(table: Table, first: Move, serials: readonly number[]): Moved[] {
  const trial: Run = { ...table.run, world: cloneWorld(table.run.world), records: [] };
  const events: Moved[] = [];
  let last = playMove(trial, first);
  for (const serial of serials) {
    if (last.applied === null || isBudgetSpent(trial.world)) break;
    const input = offered(processOf(trial.world, first.process), serial);
    if (!input) continue;
    const move = moveOn(input, { sends: [] });
    last = playMove(trial, move);
    events.push(moved(table, move, last));
  }
  return events;
}

function replyTo(table: Table, judgement: Judgement, earlierTries: number): Reply | undefined {
  if (table.run.mode !== 'guided') return undefined;
  const { verdict } = judgement;
  if (verdict !== 'wrong') return { verdict };
  return { verdict, refusal: refusalFor(judgement, earlierTries + 1) };
}

export function decideMove(room: Room, student: Student, command: CommandOf<'move'>): Ruling {
  const table = requireOwnTable(student, command.run);
  const seat = requireSeat(student);
  requireUnpaused(room);
  requireRoomForSteps(room, table);
  const move = moveOn(requireOffered(seat, command.input), command.answer);
  const judgement = judgeMove(table.run, move);
  const earlierTries = seat.help.get(command.input)?.refusal?.tries ?? 0;
  if (judgement.verdict === 'wrong' && earlierTries >= ROOM_LIMITS.triesOnInput) {
    throw new RequestError('limit-reached');
  }

  const events: RoomEvent[] = [moved(table, move, judgement)];
  // Whoever moves is back.
  if (seat.takenOver) {
    events.unshift({ type: 'reclaimed', table: table.number, process: move.process });
  }
  if (command.also?.length && move.sends.length === 0) {
    events.push(...coveredMoves(table, move, command.also));
  }
  return { events, reply: replyTo(table, judgement, earlierTries) };
}

export function decideHint(student: Student, { run, input }: CommandOf<'hint'>): RoomEvent[] {
  const table = requireOwnTable(student, run);
  const seat = requireSeat(student);
  const { process } = requireOffered(seat, input);
  if ((seat.help.get(input)?.hints ?? 0) >= LAST_HINT) return [];
  return [{ type: 'hinted', table: table.number, process, input }];
}
