import { algorithmNamed } from '../../../shared/algorithms';
import { shapedGraph } from '../../../shared/model/graph-shapes';
import { LIMITS } from '../../../shared/model/limits';
import type { ProcessId } from '../../../shared/model/message';
import type { Cause } from '../../../shared/model/causes';
import { InvalidFile } from '../../../shared/model/problems';
import type { Random } from '../../../shared/model/random';
import { shuffled } from '../../../shared/model/random';
import { renumber } from '../../../shared/model/renumber';
import type { Scenario } from '../../../shared/model/scenario';
import { idsUpTo } from '../../../shared/model/scenario';
import { withSetting, writtenSetting } from '../../../shared/model/settings';
import type { Edge } from '../../../shared/model/topology';
import { isRing, unreachableIn } from '../../../shared/model/topology';
import { COURSE_LIMITS } from '../../../shared/teaching/rounds/limits';

export const FEWEST_PROCESSES = 2;

/** Distinct, and of two digits at most, so that they fit their circles. */
export function randomIds(random: Random, count: number): ProcessId[] {
  return shuffled(random, idsUpTo(99)).slice(0, count);
}

function whyRefused(ids: ProcessId[]): Cause | undefined {
  const limit = COURSE_LIMITS.scenario.processes;
  if (ids.length > limit) return { type: 'too-many', limit };
  if (ids.length === 0) return { type: 'missing' };
  if (Math.max(...ids) > LIMITS.processId) return { type: 'too-large', limit: LIMITS.processId };
  const id = ids.find((each, place) => ids.indexOf(each) < place);
  return id === undefined ? undefined : { type: 'duplicate-id', id };
}

/** Joins each process that is cut off from the graph to the one listed before it. */
function connected(scenario: Scenario): Scenario {
  const { processes, edges } = scenario;
  const [id] = edges ? unreachableIn(scenario) : [];
  if (!edges || id === undefined) return scenario;
  const edge: Edge = [processes[processes.indexOf(id) - 1] ?? id, id];
  return connected({ ...scenario, edges: [...edges, edge] });
}

/** Newcomers join the last group of each setting that groups the processes. */
function grouped(scenario: Scenario): Scenario {
  return algorithmNamed(scenario.algorithm).settings.reduce((result, setting) => {
    const groups = writtenSetting(result, setting);
    if (!Array.isArray(groups)) return result;
    const newcomers = result.processes.filter((id) => !groups.flat().includes(id));
    const last = [...(groups.at(-1) ?? []), ...newcomers];
    return withSetting(result, setting, [...groups.slice(0, -1), last]);
  }, scenario);
}

function renumbered(scenario: Scenario, idFor: (id: ProcessId) => ProcessId | undefined): Scenario {
  return renumber(algorithmNamed(scenario.algorithm), scenario, idFor);
}

/** If every starter has been dropped, the first live process starts in their place. */
function started(scenario: Scenario, before: Scenario): Scenario {
  const { processes, down = [], events = [] } = scenario;
  const lost = before.events?.find((event) => 'start' in event);
  const start = processes.find((id) => !down.includes(id));
  if (!lost || start === undefined || events.some((event) => 'start' in event)) return scenario;
  return { ...scenario, events: [...events, { at: lost.at, start }].sort((a, b) => a.at - b.at) };
}

/**
 * A process keeps its part wherever it is moved in the list, and an id typed over another takes
 * that one's part. Throws `InvalidFile`.
 */
export function withProcesses(scenario: Scenario, ids: ProcessId[]): Scenario {
  const cause = whyRefused(ids);
  if (cause) throw new InvalidFile([{ ...cause, path: ['processes'] }]);
  const before = scenario.processes;

  function idFor(id: ProcessId): ProcessId | undefined {
    if (ids.includes(id)) return id;
    const successor = ids.length === before.length ? ids[before.indexOf(id)] : undefined;
    return successor === undefined || before.includes(successor) ? undefined : successor;
  }
  const kept = { ...renumbered(scenario, idFor), processes: ids };
  return connected(grouped(started(kept, scenario)));
}

export function addProcess(scenario: Scenario, random: Random): Scenario {
  const { processes, algorithm } = scenario;
  if (processes.length >= COURSE_LIMITS.scenario.processes) return scenario;
  const above = Math.max(...processes) + 1;
  const [added = above] =
    isRing(algorithmNamed(algorithm).topology) || above > LIMITS.processId
      ? randomIds(random, processes.length + 1).filter((id) => !processes.includes(id))
      : [];
  return withProcesses(scenario, [...processes, added]);
}

export function removeLastProcess(scenario: Scenario): Scenario {
  const { processes } = scenario;
  if (processes.length <= FEWEST_PROCESSES) return scenario;
  return withProcesses(scenario, processes.slice(0, -1));
}

/** Each process keeps its place, its events and its links under its new id. */
export function shuffleIds(scenario: Scenario, random: Random): Scenario {
  const ids = randomIds(random, scenario.processes.length);
  return renumbered(scenario, (id) => ids[scenario.processes.indexOf(id)]);
}

export function toggleEdge(scenario: Scenario, a: ProcessId, b: ProcessId): Scenario {
  const { edges = [] } = scenario;
  const others = edges.filter((ends) => !(ends.includes(a) && ends.includes(b)));
  return { ...scenario, edges: others.length < edges.length ? others : [...edges, [a, b]] };
}

/** Keeps all that the other algorithm can use. */
export function withAlgorithm(scenario: Scenario, name: string): Scenario {
  const { topology, settings } = algorithmNamed(name);
  const { processes, edges = shapedGraph('ring', processes) } = scenario;
  return algorithmNamed(scenario.algorithm)
    .settings.filter((old) => !settings.some((setting) => setting.name === old.name))
    .reduce<Scenario>((result, setting) => withSetting(result, setting, undefined), {
      ...scenario,
      algorithm: name,
      edges: topology === 'graph' ? edges : undefined,
    });
}
