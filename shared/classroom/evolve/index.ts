import type { Reply } from '../../protocol';
import { evolveGradebook } from '../gradebook';
import { evolveHunt } from '../hunt';
import { isHallPlaying } from '../extra-runs';
import type { Entry, RoomEvent } from '../log';
import { LOG_FORMAT } from '../log';
import { currentPlan } from '../plans';
import { evolvePolls } from '../polls/evolve';
import { evolveSolved } from '../puzzle-round';
import type { Room } from '../room';
import type { Touched } from '../touched';
import { evolveControls } from './controls';
import { evolveHomework, setAsHomework } from './homework';
import { lectureFrom } from './lecture';
import { evolveStudents } from './students';
import { evolveRound } from './round';
import { evolveTable } from './table';

/** A client retries only its latest few commands. */
const REPLIES_KEPT = 64;
const NO_REPLY: Reply = {};

export function roomFrom({ at, events: [opened] }: Entry): Room {
  if (opened?.type !== 'opened' || opened.format !== LOG_FORMAT) {
    throw new Error(`The log does not open a room of format ${LOG_FORMAT}`);
  }
  const { code, teacherHash, projectorHash, plan, settings } = opened;
  const room: Room = {
    code,
    teacherHash,
    projectorHash,
    lecture: lectureFrom(opened),
    plan: currentPlan(plan),
    settings,
    lastActiveAt: at,
    ownScenario: plan.scenario,
    projector: { table: null, run: null, show: 'auto', names: false, reveal: false },
    paused: false,
    resumedAt: at,
    everyone: new Map(),
    students: new Map(),
    devices: new Map(),
    removedDevices: new Map(),
    askingPredictions: false,
    polls: { lastId: 0, predictions: new Map(), guesses: new Map() },
    rounds: [],
    runs: new Map(),
    rosterUploads: 0,
    traffic: 0,
    faults: 0,
    replies: new Map(),
  };
  if (opened.homework) setAsHomework(room, opened.homework);
  return room;
}

function apply(room: Room, event: RoomEvent, at: number, touched: Touched): void {
  switch (event.type) {
    case 'moved':
    case 'faulted':
    case 'hinted':
    case 'active':
    case 'shown':
    case 'guessed':
    case 'taken-over':
    case 'reclaimed':
    case 'finishing':
    case 'reading':
    case 'stopped':
      return evolveTable(room, event, at, touched);
    case 'joined':
    case 'renamed':
    case 'table-chosen':
    case 'exempted':
    case 'removed':
    case 'restored':
    case 'given-back':
    case 'separated':
    case 'seated':
      return evolveStudents(room, event, at, touched);
    case 'planned':
    case 'course-set':
    case 'stepped':
    case 'configured':
    case 'projected':
    case 'paused':
    case 'held':
    case 'round-counted':
    case 'class-moved':
      return evolveControls(room, event, at, touched);
    case 'round-started':
    case 'round-closed':
    case 'run-started':
    case 'run-continued':
    case 'table-dropped':
      return evolveRound(room, event, at, touched);
    case 'accused':
    case 'unmasked':
      return evolveHunt(room, event, at, touched);
    case 'predictions-asked':
    case 'prediction-set':
    case 'predicted':
    case 'hall-asked':
    case 'replied':
    case 'poll-moved':
      return evolvePolls(room, event, touched);
    case 'solved':
      return evolveSolved(room, event, touched);
    case 'attempted':
    case 'deadline-set':
      return evolveHomework(room, event, touched);
    case 'roster-set':
    case 'roster-column-chosen':
      return evolveGradebook(room, event);
    default:
      throw new Error(`The log holds an unexpected event, "${event.type satisfies 'opened'}"`);
  }
}

function keepReply(room: Room, { by, id, reply = NO_REPLY }: Entry): void {
  if (by === undefined || id === undefined) return;
  const replies = room.replies.get(by) ?? new Map<string, Reply>();
  room.replies.set(by, replies.set(id, reply));
  if (replies.size > REPLIES_KEPT) replies.delete(replies.keys().next().value as string);
}

/** Applies an entry to the room, in place, and adds those whom it concerns to `touched`. */
export function evolve(room: Room, entry: Entry, touched: Touched): void {
  const wasPlaying = isHallPlaying(room);
  for (const event of entry.events) apply(room, event, entry.at, touched);
  // Finished tables are kept busy for as long as others play.
  if (isHallPlaying(room) !== wasPlaying) touched.everyone = true;
  room.lastActiveAt = entry.at;
  keepReply(room, entry);
}
