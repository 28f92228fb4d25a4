// How long a table waits for a student, and the room for its network.
import type { CommandIn } from '../../protocol';
import { HEARTBEAT, SHOWN_WITHIN_MS } from '../../protocol';
import { requireOffered } from '../../referee/table';
import type { Chore } from '../change';
import type { Presence } from '../context';
import type { Student } from '../people/students';
import { entriesOf, offlineSince } from '../people/students';
import type { PlayEvent } from '../tasks/play/evolve';
import type { PlayTask, Seat } from '../tasks/play/play';
import { tableOf } from '../tasks/play/play';
import type { HallEvent } from './events';
import type { Lecture } from './lecture';
import { isRunning, tablesOf } from './lecture';

/** Touching the screen restarts the clock only this many times over, so that nobody holds a table. */
const MOST_EXTENSIONS = 3;

/** By then a dead link has been noticed, and the room holds if there are many. */
const NOTICED_MS = HEARTBEAT.everyMs + HEARTBEAT.timeoutMs + 2_000;
/** A phone was last heard up to a heartbeat before its link died. */
const GONE_MS = HEARTBEAT.everyMs + NOTICED_MS;

/** Phones that drop within this time drop "at once". */
const AT_ONCE_MS = 40_000;
const FEWEST_THAT_HOLD = 3;
/** After this, those who are there go on without the others. */
const LONGEST_HOLD_MS = 180_000;

export function idleLimitMs({ settings }: Lecture, student: Student): number | null {
  return settings.idleSeconds === null || student.noClock ? null : settings.idleSeconds * 1000;
}

/** Since when the seat's student has kept an input waiting. A pause or an outage starts it anew. */
export function waitingSince(lecture: Lecture, seat: Seat, presence: Presence): number | undefined {
  if (seat.waitingSince === undefined) return undefined;
  return lecture.paused || lecture.hold
    ? presence.now
    : Math.max(seat.waitingSince, lecture.resumedAt, presence.loadedAt);
}

/** It starts with the wait, or with the student's latest sign of life. */
export function idleClock(
  lecture: Lecture,
  student: Student,
  seat: Seat,
  presence: Presence,
): { since: number; limitMs: number | null } | undefined {
  const waiting = waitingSince(lecture, seat, presence);
  if (waiting === undefined || seat.takenOver || lecture.hold) return undefined;
  const limitMs = idleLimitMs(lecture, student);
  const latest = waiting + MOST_EXTENSIONS * (limitMs ?? Infinity);
  return { since: Math.max(waiting, Math.min(seat.activeAt, latest)), limitMs };
}

function isHidden(student: Student, presence: Presence): boolean {
  return entriesOf(student).some(({ tokenHash }) => presence.isHidden(tokenHash));
}

/** Both are stored only late in a wait, so a student who answers in good time writes neither. */
export function decideAttention(
  lecture: Lecture,
  [student, play, seat]: [Student, PlayTask, Seat],
  command: CommandIn<'sitInLecture', 'active' | 'shown'>,
  presence: Presence,
): PlayEvent[] {
  const { since = 0, limitMs } = idleClock(lecture, student, seat, presence) ?? {};
  if (!limitMs) return [];
  const place = { task: play.id, process: seat.id };
  if (command.type === 'active') {
    const isLate = presence.now - Math.max(since, seat.activeAt) >= limitMs / 4;
    return isLate ? [{ type: 'active', ...place }] : [];
  }
  const { serial } = requireOffered(tableOf(play), command.input, seat.id);
  const isNearlyUp = presence.now >= since + limitMs - SHOWN_WITHIN_MS;
  const isNews = (seat.shown?.at ?? 0) < since;
  return isNearlyUp && isNews ? [{ type: 'shown', ...place, input: serial }] : [];
}

/** A bot takes the seat of a student who is idle or gone, and gives it back to one who returns. */
export function seatChore(
  lecture: Lecture,
  play: PlayTask,
  seat: Seat,
  presence: Presence,
): Chore<PlayEvent> | undefined {
  const student = lecture.students.get(seat.student ?? 0);
  if (!student || (seat.waitingSince === undefined && !seat.takenOver)) return undefined;
  const place = { task: play.id, process: seat.id };
  const goneSince = offlineSince(student, presence);
  if (seat.takenOver === 'disconnected' && goneSince === undefined) {
    return { at: presence.now, events: () => [{ type: 'reclaimed', ...place }] };
  }
  const clock = idleClock(lecture, student, seat, presence);
  if (!clock) return undefined;
  if (goneSince !== undefined) {
    const at = Math.max(waitingSince(lecture, seat, presence) ?? 0, goneSince) + GONE_MS;
    return { at, events: () => [{ type: 'taken-over', ...place, reason: 'disconnected' }] };
  }
  if (clock.limitMs === null) return undefined;
  const shown = seat.shown && seat.shown.at >= clock.since ? seat.shown : undefined;
  // A phone that says nothing as its time runs out may have lost the network, with all the others.
  const doubtMs = shown || isHidden(student, presence) ? 0 : NOTICED_MS;
  // An input was ignored only if the phone, still connected, showed it then.
  const ignored = seat.activeAt <= clock.since ? shown?.input : undefined;
  return {
    at: clock.since + clock.limitMs + doubtMs,
    events: () => [{ type: 'taken-over', ...place, reason: 'idle', ignored }],
  };
}

/** When each player dropped; Infinity for one who is there. A talk has a clock too. */
function dropTimes(lecture: Lecture, presence: Presence): number[] {
  return tablesOf(lecture).flatMap(({ run }) => {
    const isUnderWay = run.ending ? run.isSecret : isRunning(lecture, run) && !run.hurried;
    return [...run.seats.values()].flatMap(({ student: id, takenOver }) => {
      const student = lecture.students.get(id ?? 0);
      if (!student || isHidden(student, presence)) return [];
      const since = offlineSince(student, presence) ?? Infinity;
      // Nobody waits for one who has finished, but a phone that is there shows that the Wi-Fi works.
      if (!isUnderWay) return since === Infinity && !lecture.hold ? since : [];
      // A restart drops all who had not yet gone.
      return takenOver && since <= presence.loadedAt ? [] : Math.max(since, presence.loadedAt);
    });
  });
}

/** The room holds when more than half of those who play drop at once, and goes on when most are back. */
export function holdChore(lecture: Lecture, presence: Presence): Chore<HallEvent> | undefined {
  const { now, loadedAt } = presence;
  const { hold } = lecture;
  const times = dropTimes(lecture, presence);
  const from = hold ? hold.since - AT_ONCE_MS : Math.max(now - AT_ONCE_MS, lecture.resumedAt + 1);
  const dropped = times.filter((at) => at >= from && at < Infinity);
  const held = (reason: 'server' | 'network' | null): Chore<HallEvent> => ({
    at: now,
    events: () => [{ type: 'held', reason }],
  });
  if (hold) {
    const mostAreBack = dropped.length === 0 || dropped.length < times.length / 4;
    const waitedEnough = now >= Math.max(hold.since, loadedAt) + LONGEST_HOLD_MS;
    return mostAreBack || (waitedEnough && dropped.length < times.length) ? held(null) : undefined;
  }
  if (lecture.paused || dropped.length <= times.length / 2) return undefined;
  if (dropped.every((at) => at === loadedAt)) return held('server');
  return dropped.length >= FEWEST_THAT_HOLD ? held('network') : undefined;
}
