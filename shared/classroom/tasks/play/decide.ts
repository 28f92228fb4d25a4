import { algorithmOfRun } from '../../../algorithms';
import type { Move, RunFile } from '../../../model/run-file';
import type { CommandIn, StudentId } from '../../../protocol';
import { RequestError, ROOM_LIMITS } from '../../../protocol';
import { botMove } from '../../../referee/bots';
import { replayRunFile } from '../../../referee/run';
import {
  hintsTaken,
  judgeAhead,
  judgeSubmission,
  refusedTries,
  requireOffered,
} from '../../../referee/table';
import { historyAt } from '../../../referee/table-views';
import { allOffered } from '../../../sim/inputs';
import type { PendingInput } from '../../../sim/state';
import { hasSlipped, traitorMove } from '../../../teaching/traitor';
import type { Ruling } from '../../change';
import type { Context, Job } from '../../context';
import type { Access } from '../task';
import type { Moved, PlayEvent } from './evolve';
import type { PlayTask } from './play';
import { fileOf, tableOf } from './play';

const MOST_HISTORY = 300;

function decideMove(
  { task: play, student: player, seat, isMarked }: Access<PlayTask>,
  command: CommandIn<'task', 'move'>,
): Ruling<PlayEvent> {
  const table = tableOf(play);
  const { move, judgement, feedback: receipt } = judgeSubmission(table, command, seat);
  const { verdict } = judgement;
  // Further wrong tries are answered but not stored, so that one student can't fill the log.
  if (receipt.refusal && refusedTries(table, command.input) >= ROOM_LIMITS.triesStored) {
    return { receipt };
  }
  const task = play.id;
  const unmarked = isMarked === false || undefined;
  const events: PlayEvent[] = [{ type: 'moved', task, move, verdict, player, unmarked }];
  // Whoever moves is back.
  const { process } = move;
  if (play.seats.get(process)?.takenOver) events.unshift({ type: 'reclaimed', task, process });
  return { events, receipt };
}

export function decidePlay(
  access: Access<PlayTask>,
  command: CommandIn<'task', 'move' | 'hint' | 'history'>,
): Ruling<PlayEvent> {
  const { task: play, seat, closed } = access;
  if (seat === undefined) throw new RequestError('no-seat');
  const table = tableOf(play);
  if (command.type === 'history') {
    return { receipt: { history: historyAt(table, seat, false).slice(-MOST_HISTORY) } };
  }
  if (closed) throw new RequestError(closed);
  if (command.type === 'move') return decideMove(access, command);
  if (play.closedBook) throw new RequestError('forbidden');
  const { input, stage } = command;
  requireOffered(table, input, seat);
  if (stage <= hintsTaken(table, input)) return [];
  return [{ type: 'hinted', task: play.id, process: seat, input, stage }];
}

export const TRAITOR_MOVE: Job<{ file: RunFile; serial: number; seed: number }, Move> = {
  name: 'traitor-move',
  work({ file, serial, seed }) {
    const run = replayRunFile(algorithmOfRun(file), file);
    const input = allOffered(run.world).find((offered) => offered.serial === serial);
    return traitorMove(run, input as PendingInput, seed);
  },
};

/** `player` is the entry whose seat the bot stands in for, if it is anyone's. */
export function botMoved(
  play: PlayTask,
  input: PendingInput,
  context: Context,
  player?: StudentId,
): Moved {
  const table = tableOf(play);
  const { traitor } = play;
  const { process, serial } = input;
  const move =
    traitor?.seat === process && !hasSlipped(table.run, process)
      ? context.worked(TRAITOR_MOVE, { file: fileOf(play), serial, seed: traitor.seed })
      : botMove(table.run.world, input);
  const { verdict } = judgeAhead(table, move);
  const missed = (player !== undefined && play.seats.get(process)?.ignored === serial) || undefined;
  return { type: 'moved', task: play.id, move, verdict, player, bot: true, missed };
}
