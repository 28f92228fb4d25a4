import type { Algorithm, Input, Reaction, ReceiverGroup, Self } from '../../model/algorithm';
import { highest } from '../../model/algorithm';
import type { ProcessId } from '../../model/message';
import type { BullyMemory } from '../bully';
import { bully } from '../bully';
import { clustersText, GROUP_LABELS } from './text/clusters';

/**
 * A candidate must win three Bully elections in turn: in its cluster, among the heads of the
 * clusters, and among all outside its cluster. The last is a safety net, since a silent head may
 * have left live processes behind it. Whoever answers from there elects a new head.
 */
type Stage = 'cluster' | 'heads' | 'rest';

export interface ClustersMemory {
  inner: BullyMemory;
  stage: Stage;
  /** It won its cluster's election, and nobody higher has claimed the cluster since. */
  leadsCluster: boolean;
}

/** Clusters of consecutive ids, as even as can be. */
export function defaultClusters(
  processes: readonly ProcessId[],
  count = Math.round(Math.sqrt(processes.length)),
): ProcessId[][] {
  const ids = processes.toSorted((a, b) => a - b);
  const edge = (index: number): number => Math.floor((index * ids.length) / count);
  return Array.from({ length: count }, (_, index) => ids.slice(edge(index), edge(index + 1)));
}

/** Who takes part in each stage, as one process sees it. */
function electorates({ id, processes, clusters }: Self): Record<Stage, ProcessId[]> {
  const all = clusters ?? defaultClusters(processes);
  const own = all.find((members) => members.includes(id)) ?? [id];
  const heads = all.filter((members) => members !== own).map(highest);
  return {
    cluster: [...own],
    heads,
    // The lower ids are only the audience of the final announcement.
    rest: processes.filter((other) => other < id || !own.includes(other)),
  };
}

function receiverGroups(self: Self): ReceiverGroup[] {
  const { cluster, heads, rest } = electorates(self);
  const above = (ids: ProcessId[]): ProcessId[] => ids.filter((id) => id > self.id);
  return [
    { label: GROUP_LABELS.higher, ids: above(cluster) },
    { label: GROUP_LABELS.lower, ids: cluster.filter((id) => id < self.id) },
    { label: GROUP_LABELS.heads, ids: above(heads) },
    { label: GROUP_LABELS.rest, ids: above(rest) },
  ].filter(({ ids }) => ids.length > 0);
}

function withClusters(base: Algorithm<BullyMemory>): Algorithm<ClustersMemory> {
  function play(self: Self, memory: ClustersMemory, input: Input): Reaction<ClustersMemory> {
    const { stage } = memory;
    const timeouts = {
      // Twice as long, so that a cluster that is already replacing its head can finish.
      answer: self.timeouts.answer * (stage === 'heads' ? 2 : 1),
      coordinator: self.timeouts.coordinator * 3,
    };
    const view = { ...self, processes: electorates(self)[stage], timeouts };
    const reaction = base.react(view, memory.inner, input);
    if (reaction.leader !== self.id || stage === 'rest') {
      return { ...reaction, memory: { ...memory, inner: reaction.memory } };
    }

    // Winning a stage makes nobody leader yet: only the cluster is told, and the next stage opens.
    const told = reaction.sends.flatMap((message) => {
      if (message.kind !== 'coordinator') return [message];
      return stage === 'cluster' ? [{ ...message, kind: 'local' }] : [];
    });
    const promoted: ClustersMemory = {
      inner: { ...memory.inner, phase: 'idle' },
      stage: stage === 'cluster' ? 'heads' : 'rest',
      leadsCluster: true,
    };
    const next = play(self, promoted, { ...input, type: 'start' });
    const unanswered = input.type === 'timeout' && memory.inner.phase === 'asking';
    return {
      ...next,
      rule: unanswered ? `timeout-${stage}` : reaction.rule,
      sends: [...told, ...next.sends],
    };
  }

  function react(self: Self, memory: ClustersMemory, input: Input): Reaction<ClustersMemory> {
    if (input.type === 'message' && input.message.kind === 'local') {
      const outranked = input.from > self.id && electorates(self).cluster.includes(input.from);
      const leadsCluster = memory.leadsCluster && !outranked;
      return { rule: 'local', sends: [], memory: { ...memory, leadsCluster } };
    }
    const stage = memory.inner.phase === 'asking' ? memory.stage : 'cluster';
    return play(self, { ...memory, stage }, input);
  }

  return {
    ...base,
    ...clustersText(base),
    name: `${base.name}-clusters`,
    init(self) {
      const { memory: inner, leader } = base.init(self);
      return { memory: { inner, stage: 'cluster', leadsCluster: false }, leader };
    },
    react,
    summarize(self, { inner, stage, leadsCluster }, leader) {
      const summary = base.summarize(self, inner, leader);
      const states = inner.phase === 'asking' ? [`asking-${stage}`] : summary.states;
      return { ...summary, states: leadsCluster ? [...states, 'local'] : states };
    },
    receiverGroups,
  };
}

export const bullyClusters = withClusters(bully);
