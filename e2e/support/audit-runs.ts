import { algorithmOfRun } from '../../shared/algorithms';
import type { Answer } from '../../shared/model/message';
import { messageKey } from '../../shared/model/message';
import type { RunFile } from '../../shared/model/run-file';
import type { RunId } from '../../shared/protocol';
import type { Knowledge } from '../../shared/referee/knowledge';
import { knowledgeOf } from '../../shared/referee/knowledge';
import type { Run } from '../../shared/referee/run';
import { moveRecords, playStep, startRun } from '../../shared/referee/run';
import type { Ending } from '../../shared/referee/table-views';
import { outcomeOf } from '../../shared/sim/result';
import type { AcknowledgedMove, SocketStudent, SocketTeacher } from './socket-client';

/** For each run, every state of a seat and every ending that some student was shown. */
export type Sightings = Map<RunId, Set<string>>;

function describeSeat({ id, up, leader, inputs, memory }: Knowledge): string {
  const waiting = inputs.map(({ serial }) => serial);
  return `P${id} ${up ? 'up' : 'down'}, naming ${leader}, inputs [${waiting}], ${memory?.states}`;
}

function describeEnding({ outcome, total }: Pick<Ending, 'outcome' | 'total'>): string {
  return `${outcome} after ${total} messages`;
}

function describeMove(serial: number, { sends, leader }: Answer): string {
  return `input ${serial}: [${sends.map(messageKey).sort()}], naming ${leader}`;
}

/** The map fills as the students play. */
export function recordSightings(students: SocketStudent[]): Sightings {
  const sightings: Sightings = new Map();
  const note = (run: RunId, state: string): unknown =>
    sightings.set(run, (sightings.get(run) ?? new Set<string>()).add(state));
  for (const student of students) {
    student.onChange = () => {
      const { task, seat, result } = student;
      if (result) note(result.run, describeEnding(result.ending));
      else if (task && seat) note(task.id, describeSeat(seat));
    };
  }
  return sightings;
}

/** Replays the file, and gives the sightings that are true at no step of it. */
function replay(file: RunFile, seen: Iterable<string>): { run: Run; unexplained: string[] } {
  const run = startRun(algorithmOfRun(file), file.scenario, file.mode);
  const unexplained = new Set(seen);
  function explain(): void {
    if (unexplained.size === 0) return;
    for (const id of file.scenario.processes) {
      unexplained.delete(describeSeat(knowledgeOf(run, id)));
    }
    unexplained.delete(describeEnding({ outcome: outcomeOf(run.world), total: run.world.total }));
  }
  explain();
  for (const step of file.steps) {
    playStep(run, step);
    explain();
  }
  return { run, unexplained: [...unexplained] };
}

function missingFrom(run: Run, moves: AcknowledgedMove[]): string[] {
  const unclaimed = moveRecords(run);
  return moves.flatMap(({ process, input, answer, verdict }) => {
    const move = describeMove(input.serial, answer);
    const index = unclaimed.findIndex(
      (record) =>
        record.step.process === process &&
        describeMove(record.input.serial, record.step) === move &&
        (verdict === undefined || record.verdict === verdict),
    );
    if (index < 0) return [`P${process}'s ${move} (${verdict})`];
    unclaimed.splice(index, 1);
    return [];
  });
}

/** Referees the room's run files afresh, and lists what students were told that is not in them. */
export async function auditRuns(
  teacher: SocketTeacher,
  students: SocketStudent[],
  sightings: Sightings = new Map(),
): Promise<string[]> {
  const moves = students.flatMap(({ acknowledged }) => acknowledged);
  const problems: string[] = [];
  for (const id of new Set([...sightings.keys(), ...moves.map(({ run }) => run)])) {
    // Bots may play on meanwhile: what was seen before the file is fetched must be in it.
    const seen = [...(sightings.get(id) ?? [])];
    const { run, unexplained } = replay(await teacher.runFile(id), seen);
    const missing = missingFrom(
      run,
      moves.filter((move) => move.run === id),
    );
    problems.push(
      ...missing.map((move) => `run ${id} lacks the acknowledged move ${move}`),
      ...unexplained.map((state) => `run ${id} never comes to the state shown: ${state}`),
    );
  }
  return problems;
}
