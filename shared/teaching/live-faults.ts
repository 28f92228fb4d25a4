// A teacher's faults, as they are meant at a table whose run is going on or has ended.
import type { Fault } from '../model/fault';
import { highest } from '../model/goal';
import type { ProcessId } from '../model/message';
import { pick, seededRandom } from '../model/random';
import { renumberFault } from '../model/renumber';
import type { Scenario } from '../model/scenario';
import { ImpossibleStep, requirePossibleFault } from '../referee/possible';
import type { Run } from '../referee/run';
import { changesWorld } from '../sim/events';
import { namedLeaders } from '../sim/result';
import type { World } from '../sim/state';
import { liveIds } from '../sim/state';

export type TeacherFault =
  /** Someone notices a plain crash of a leader. */
  | Fault
  | { crash: ProcessId; unnoticed: true }
  /** Crashes whoever leads. A random live process notices, unless one is given. */
  | { crashLeader: { notices?: ProcessId } }
  /** Recovers the process that the teacher crashed last. */
  | { recoverLast: true };

/** Who should notice a crash, if they can: the `players` before any bot, drawn by `seed`. */
interface Witnesses {
  players: readonly ProcessId[];
  seed: number;
}

/** Without someone who notices, a leader's crash would start nothing. */
function crashAndNotice(
  world: World,
  leader: ProcessId,
  { players, seed }: Witnesses,
  wished?: ProcessId,
): Fault[] {
  // Where the leader sends heartbeats, its silence is noticed.
  if (world.algorithm.pulse) return [{ crash: leader }];
  const others = liveIds(world).filter((id) => id !== leader);
  const students = others.filter((id) => players.includes(id));
  const random = seededRandom(seed * world.budget + world.moves);
  const notices =
    others.find((id) => id === wished) ?? pick(random, students.length > 0 ? students : others);
  return notices === undefined ? [{ crash: leader }] : [{ crash: leader }, { start: notices }];
}

function isPossible(world: World, fault: Fault): boolean {
  try {
    requirePossibleFault(world, fault);
    return true;
  } catch (error) {
    if (error instanceof ImpossibleStep) return false;
    throw error;
  }
}

/** The steps that the fault comes to in this run; undefined if the run lacks its processes. */
export function stepsOfFault(
  { world, records }: Run,
  fault: TeacherFault,
  witnesses: Witnesses,
): Fault[] | undefined {
  const named = namedLeaders(world);
  const leaders = liveIds(world).filter((id) => named.includes(id));
  if ('crashLeader' in fault) {
    // In the middle of an election, the one who is about to win.
    const candidates = leaders.length > 0 ? leaders : liveIds(world);
    if (candidates.length === 0) return [];
    const leader = (world.algorithm.goal.rightfulLeader ?? highest)(candidates);
    return crashAndNotice(world, leader, witnesses, fault.crashLeader.notices);
  }
  if ('recoverLast' in fault) {
    const crashed = records.flatMap(({ step }) => ('crash' in step ? step.crash : []));
    const id = crashed.findLast((one) => changesWorld(world, { recover: one }));
    return id === undefined ? [] : [{ recover: id }];
  }
  const step = 'unnoticed' in fault ? { crash: fault.crash } : fault;
  if (!isPossible(world, step)) return undefined;
  if (!changesWorld(world, step)) return [];
  const isNoticed = 'crash' in fault && !('unnoticed' in fault) && leaders.includes(fault.crash);
  return isNoticed ? crashAndNotice(world, fault.crash, witnesses) : [step];
}

/** The teacher names the `shown` table's processes. Where ids differ, that means the same ranks. */
export function faultMeantIn(
  own: Scenario,
  shown: Scenario,
  fault: TeacherFault,
): TeacherFault | undefined {
  if ('recoverLast' in fault) return fault;
  const ranked = ({ processes }: Scenario): ProcessId[] => [...processes].sort((a, b) => b - a);
  const idFor = (id: ProcessId): ProcessId | undefined => ranked(own)[ranked(shown).indexOf(id)];
  if ('crashLeader' in fault) {
    const { notices } = fault.crashLeader;
    return { crashLeader: { notices: notices === undefined ? undefined : idFor(notices) } };
  }
  const [renumbered] = renumberFault(fault, idFor);
  return renumbered && { ...fault, ...renumbered };
}
