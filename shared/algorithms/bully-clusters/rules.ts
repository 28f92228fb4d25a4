import type { Input, Reaction, ReceiverGroup, Self } from '../../model/algorithm';
import { highest } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import type { BullyMemory, BullyMessage, BullySettings } from '../bully/rules';
import { bully } from '../bully/variants';
import { GROUP_LABELS } from './text';

export type ClustersSettings = BullySettings & { clusters?: ProcessId[][] };
export type ClustersMessage = BullyMessage | { kind: 'local' };

type ClustersSelf = Self<ClustersSettings>;
type ClustersReaction = Reaction<ClustersMemory, ClustersMessage>;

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
  const ids = [...processes].sort((a, b) => a - b);
  const edge = (index: number): number => Math.floor((index * ids.length) / count);
  return Array.from({ length: count }, (_, index) => ids.slice(edge(index), edge(index + 1)));
}

/** Who takes part in each stage, as one process sees it. */
function electorates({ id, processes, settings }: ClustersSelf): Record<Stage, ProcessId[]> {
  const all = settings.clusters ?? defaultClusters(processes);
  const own = all.find((members) => members.includes(id)) ?? [id];
  const heads = all.filter((members) => members !== own).map(highest);
  return {
    cluster: [...own],
    heads,
    // The lower ids are only the audience of the final announcement.
    rest: processes.filter((other) => other < id || !own.includes(other)),
  };
}

export function receiverGroups(self: ClustersSelf): ReceiverGroup[] {
  const { cluster, heads, rest } = electorates(self);
  const above = (ids: ProcessId[]): ProcessId[] => ids.filter((id) => id > self.id);
  return [
    { label: GROUP_LABELS.higher, ids: above(cluster) },
    { label: GROUP_LABELS.lower, ids: cluster.filter((id) => id < self.id) },
    { label: GROUP_LABELS.heads, ids: above(heads) },
    { label: GROUP_LABELS.rest, ids: above(rest) },
  ].filter(({ ids }) => ids.length > 0);
}

/** Plays Bully among those who take part in the process's stage. */
function playStage(
  self: ClustersSelf,
  memory: ClustersMemory,
  input: Input<BullyMessage>,
): ClustersReaction {
  const { stage } = memory;
  const settings = {
    // Twice as long, so that a cluster that is already replacing its head can finish.
    answer: self.settings.answer * (stage === 'heads' ? 2 : 1),
    coordinator: self.settings.coordinator * 3,
  };
  const view = { ...self, processes: electorates(self)[stage], settings };
  const reaction = bully.react(view, memory.inner, input);
  if (reaction.leader !== self.id || stage === 'rest') {
    return { ...reaction, memory: { ...memory, inner: reaction.memory } };
  }

  // Winning a stage makes nobody leader yet: only the cluster is told, and the next stage opens.
  const told = reaction.sends.flatMap((message): ClustersReaction['sends'] => {
    if (message.kind !== 'coordinator') return [message];
    return stage === 'cluster' ? [{ to: message.to, kind: 'local' }] : [];
  });
  const promoted: ClustersMemory = {
    inner: { ...memory.inner, phase: 'idle' },
    stage: stage === 'cluster' ? 'heads' : 'rest',
    leadsCluster: true,
  };
  const next = playStage(self, promoted, { ...input, type: 'start' });
  const unanswered = input.type === 'timeout' && memory.inner.phase === 'asking';
  return {
    ...next,
    rule: unanswered ? `timeout-${stage}` : reaction.rule,
    sends: [...told, ...next.sends],
  };
}

export function react(
  self: ClustersSelf,
  memory: ClustersMemory,
  input: Input<ClustersMessage>,
): ClustersReaction {
  if (input.type === 'message' && input.message.kind === 'local') {
    const outranked = input.from > self.id && electorates(self).cluster.includes(input.from);
    const leadsCluster = memory.leadsCluster && !outranked;
    return { rule: 'local', sends: [], memory: { ...memory, leadsCluster } };
  }
  const stage = memory.inner.phase === 'asking' ? memory.stage : 'cluster';
  return playStage(self, { ...memory, stage }, input as Input<BullyMessage>);
}
