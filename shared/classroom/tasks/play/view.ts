import type { ProcessId } from '../../../model/message';
import type { PlayView, SeatView, SecretRole } from '../../../protocol';
import { answerOf } from '../../../referee/judge';
import { seatAt } from '../../../referee/table-views';
import { offeredTo } from '../../../sim/inputs';
import { sceneOf } from '../../../sim/scene';
import { processOf } from '../../../sim/state';
import { reactionTo } from '../../../sim/world';
import { hasSlipped } from '../../../teaching/traitor';
import type { Access } from '../task';
import type { PlayTask, Seat } from './play';
import { tableOf, willRecover } from './play';

/** Why a bot answers for this seat's student, if one does. */
export function botReason(play: PlayTask, seat: Seat): SeatView['bot'] {
  return play.hurried ? 'teacher' : seat.takenOver;
}

function secretRole(play: PlayTask, id: ProcessId): SecretRole | undefined {
  const { traitor } = play;
  if (traitor?.seat !== id) return traitor && {};
  const { run } = tableOf(play);
  const wanted = offeredTo(processOf(run.world, id)).map((input) => {
    const reaction = reactionTo(run.world, input);
    const chance = traitor.chances.includes(reaction.rule);
    return { input: input.serial, answer: answerOf(reaction), chance };
  });
  return { traitor: { struck: hasSlipped(run, id), wanted } };
}

export function playView({ task: play, seat: id }: Access<PlayTask>): PlayView {
  const { scenario, rules, mode, closedBook } = play;
  const table = tableOf(play);
  const { algorithm } = scenario;
  const view: PlayView = { kind: 'play', id: play.id, algorithm, rules, mode, closedBook };
  const seat = id === undefined ? undefined : play.seats.get(id);
  if (seat) {
    view.seat = seatAt(table, seat.id);
    view.seat.bot = botReason(play, seat);
    view.seat.botMoves = seat.botMoves || undefined;
    view.secretRole = secretRole(play, seat.id);
  }
  // One who is out for good can tell nobody anything by playing, and so may see it all.
  const isOut = seat !== undefined && !view.seat?.up && !willRecover(play, seat.id);
  if (!seat || isOut) view.scene = sceneOf(table.run.world, play.latest, isOut);
  return view;
}
