// Questions for a student who waits. They are drawn from a seed, so nothing of them is stored.
import type { ProcessId } from '../model/message';
import { derivedSeed } from '../model/random';
import type { Scenario } from '../model/scenario';
import { isRing } from '../model/topology';
import type { Quiz } from '../protocol';
import { RequestError } from '../protocol';
import { askWhileWaiting, rulesMetIn } from '../teaching/questions';
import type { KeyedQuestion, NextQuestion } from '../teaching/questions/question';
import type { Room, Student, Table } from './room';

/** Playing a larger table through would keep the server from its moves. */
const MOST_REHEARSED = 12;

const rulesMet = new WeakMap<Scenario, Map<ProcessId, string[]>>();

function rulesMetBy({ seat }: Student, table: Table): string[] {
  const { scenario } = table.stored;
  if (!seat || scenario.processes.length > MOST_REHEARSED) return [];
  const bySeat = rulesMet.get(scenario) ?? rulesMetIn(scenario);
  rulesMet.set(scenario, bySeat);
  if (!isRing(table.run.world.algorithm.topology)) return bySeat.get(seat.state.id) ?? [];
  // A seat's own rules would tell whether its id is the ring's highest, so these are most seats'.
  const all = [...bySeat.values()].flat();
  return all.filter((rule) => 2 * all.filter((other) => other === rule).length > bySeat.size);
}

export function quizFor(
  room: Room,
  student: Student,
  { turn, reply }: { turn: number; reply?: unknown },
): Quiz {
  const { table } = student;
  if (!table) throw new RequestError('no-seat');
  const { scenario, round, plan } = table.stored;
  const waiting = {
    algorithm: scenario.algorithm,
    met: rulesMetBy(student, table),
    seed: derivedSeed(room.lecture.seed, round, table.earlierRuns.length, student.id),
  };
  const ask = (at: number): KeyedQuestion | undefined => askWhileWaiting({ ...waiting, turn: at });
  const answered = reply !== undefined;
  return {
    // A verdict would be the rule card by another way.
    key: answered && !plan.closedBook ? ask(turn)?.key : undefined,
    next: ask(answered ? turn + 1 : turn)?.question as NextQuestion | undefined,
  };
}
