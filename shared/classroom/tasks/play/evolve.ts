import type { Fault } from '../../../model/fault';
import type { ProcessId } from '../../../model/message';
import type { Move } from '../../../model/run-file';
import type { StudentId, TaskId } from '../../../protocol';
import type { Verdict } from '../../../referee/judge';
import { misconceptionsOf } from '../../../referee/misconceptions';
import type { StepRecord } from '../../../referee/run';
import { causeFault, makeMove, takeHint } from '../../../referee/table';
import { endingAt } from '../../../referee/table-views';
import type { Moment } from '../../change';
import { known } from '../../change';
import type { Ledger } from '../../marks/ledger';
import { award } from '../../marks/ledger';
import type { PlayTask, Seat } from './play';
import { isCircling, noteEnding, tableOf } from './play';

export interface Moved {
  type: 'moved';
  task: TaskId;
  move: Move;
  verdict: Verdict;
  /** The entry whose seat it was, even if a bot moved. */
  player?: StudentId;
  bot?: true;
  /** The player was shown this input, and left it to the bot. */
  missed?: true;
  unmarked?: true;
}

export type PlayEvent =
  | Moved
  | ({ task: TaskId } & (
      | { type: 'hinted'; process: ProcessId; input: number; stage: number }
      | { type: 'faulted'; fault: Fault }
      | { type: 'active'; process: ProcessId }
      | { type: 'shown'; process: ProcessId; input: number }
      | {
          type: 'taken-over';
          process: ProcessId;
          reason: 'idle' | 'disconnected';
          ignored?: number;
        }
      | { type: 'reclaimed'; process: ProcessId }
      | { type: 'hurried' }
      /** The run ends where it is. */
      | { type: 'stopped' }
    ));

/** So many refused tries at an input each give its player the whole clock again. */
const TRIES_THAT_RESTART = 6;

export function touchSeats({ seats }: PlayTask, students: Set<StudentId>): void {
  for (const { student } of seats.values()) if (student) students.add(student);
}

/** The student plays the seat again, with a fresh clock. */
export function reclaim(seat: Seat, at: number): void {
  seat.takenOver = undefined;
  seat.ignored = undefined;
  if (seat.waitingSince !== undefined) seat.waitingSince = at;
}

/** Starts and stops the seats' clocks, and tells those whose view the last step changed. */
export function updateSeats(play: PlayTask, { at, touched }: Moment): void {
  for (const { id, own, inbox, up } of tableOf(play).run.world.processes) {
    const seat = known(play.seats, id);
    const inputs = own.length + inbox.length;
    seat.waitingSince = inputs === 0 ? undefined : (seat.waitingSince ?? at);
    if (seat.student && (inputs !== seat.inputs || !up)) touched.players.add(seat.student);
    seat.inputs = inputs;
  }
}

function afterStep(play: PlayTask, { happenings }: StepRecord, moment: Moment): void {
  noteEnding(play);
  updateSeats(play, moment);
  const isOutage = happenings.some(({ type }) => type === 'crash' || type === 'recover');
  if (isOutage) touchSeats(play, moment.touched.players);
}

function move(play: PlayTask, event: Moved, ledger: Ledger, moment: Moment): void {
  const { player, bot, verdict } = event;
  const seat = known(play.seats, event.move.process);
  const isTraitor = play.traitor?.seat === seat.id;
  const hasMarksLeft = play.marksGiven < (play.markedInputs ?? Infinity);
  const unmarked = event.unmarked || !player || !hasMarksLeft || isTraitor || isCircling(play);
  const mover = { player, bot, verdict, ignored: event.missed, unmarked };
  const record = makeMove(tableOf(play), event.move, mover);

  const step = play.steps.length - 1;
  const { mark, move: { attempt = 1 } = {} } = play.steps[step] ?? {};
  if (player && mark) {
    const sheet = { id: play.parent, round: play.round, algorithm: play.scenario.algorithm };
    award(ledger, player, sheet, { mark, count: 1, date: moment.date, rule: record.rule, step });
    play.marksGiven += 1;
  }
  if (player && verdict === 'wrong' && attempt === 1 && !isTraitor) {
    for (const slip of misconceptionsOf(record))
      play.slips.push({ step, student: player, ...slip });
  }
  if (bot) play.lastBotAt = moment.at;
  else seat.activeAt = moment.at;
  seat.botMoves = player && bot ? seat.botMoves + 1 : 0;
  if (seat.student) moment.touched.players.add(seat.student);
  if (record.applied === null) {
    if (attempt <= TRIES_THAT_RESTART) seat.waitingSince = moment.at;
    return;
  }
  seat.waitingSince = undefined;
  play.movesSinceFault += 1;
  play.latest = record.envelopes;
  afterStep(play, record, moment);
}

export function evolvePlay(play: PlayTask, event: PlayEvent, ledger: Ledger, moment: Moment): void {
  const { at, touched } = moment;
  switch (event.type) {
    case 'moved':
      return move(play, event, ledger, moment);
    case 'faulted':
      play.movesSinceFault = 0;
      return afterStep(play, causeFault(tableOf(play), event.fault), moment);
    case 'hurried':
      play.hurried = true;
      return touchSeats(play, touched.players);
    case 'stopped':
      play.ending = endingAt(tableOf(play));
      return;
  }

  const seat = known(play.seats, event.process);
  if (seat.student) touched.players.add(seat.student);
  switch (event.type) {
    case 'hinted':
      seat.activeAt = at;
      return takeHint(tableOf(play), event.input, event.stage);
    case 'active':
      seat.activeAt = at;
      return;
    case 'shown':
      seat.shown = { input: event.input, at };
      return;
    case 'taken-over':
      seat.takenOver = event.reason;
      seat.ignored = event.ignored;
      return;
    case 'reclaimed':
      return reclaim(seat, at);
  }
}
