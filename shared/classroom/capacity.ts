import { ROOM_LIMITS } from '../protocol';
import type { Room, Table } from './room';

/** People's slips, refused tries and faults make a round longer than its rehearsal. */
const MARGIN = 2;

export function hasRoomForSteps(room: Room, { steps }: Table): boolean {
  return steps.length < ROOM_LIMITS.stepsInRun && room.traffic < ROOM_LIMITS.traffic;
}

/** `traffic` is the steps and messages of one faultless run. */
export function hasRoomForRuns(room: Room, runs: number, traffic = 0): boolean {
  const needed = room.traffic + MARGIN * runs * traffic;
  return room.runs.size + runs <= ROOM_LIMITS.runs && needed < ROOM_LIMITS.traffic;
}
