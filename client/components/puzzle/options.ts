import type { Fault } from '../../../shared/model/fault';
import { readFault } from '../../../shared/model/fault';
import type { ProcessId } from '../../../shared/model/message';
import { offeredTo } from '../../../shared/sim/inputs';
import type { Envelope, PendingInput } from '../../../shared/sim/state';
import { processOf } from '../../../shared/sim/state';
import { deliveryOf, openFaults } from '../../../shared/teaching/puzzles/choices';
import type { Play } from '../../../shared/teaching/puzzles/play';
import { withCaught, withStep } from '../../../shared/teaching/puzzles/play';
import type { PUZZLE_WORDS } from '../../locales/puzzle';

type Action = keyof typeof PUZZLE_WORDS.en.actions;

/** Something that can be done to what was tapped, and where it leads. */
export interface Option {
  action: Action;
  play: Play;
}

function possible(candidates: [Action, Play | undefined][]): Option[] {
  return candidates.flatMap(([action, play]) => (play ? [{ action, play }] : []));
}

function delivered(play: Play, input: PendingInput | undefined): Play | undefined {
  const isOffered = input && offeredTo(processOf(play.run.world, input.process)).includes(input);
  return isOffered ? withStep(play, deliveryOf(input)) : undefined;
}

export function faultsOpenIn({ run, puzzle, faults, solved }: Play): Fault[] {
  return solved ? [] : openFaults(run.world, puzzle.allowed, faults);
}

export function optionsAtProcess(play: Play, id: ProcessId): Option[] {
  const [own] = processOf(play.run.world, id).own;
  return possible([
    ['act', delivered(play, own)],
    ...[{ start: id }, { crash: id }, { recover: id }].map((fault): [Action, Play | undefined] => [
      readFault(fault).type as Action,
      withStep(play, fault),
    ]),
  ]);
}

export function optionsAtMessage(play: Play, message: Envelope): Option[] {
  if (!processOf(play.run.world, message.process).inbox.includes(message)) return [];
  return possible([
    ['deliver', delivered(play, message)],
    ['slow', withCaught(play, 'slow', message)],
    ['lose', withCaught(play, 'lose', message)],
  ]);
}
