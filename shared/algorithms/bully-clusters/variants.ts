import type { Algorithm } from '../../model/algorithm';
import { electing, highest } from '../../model/goal';
import type { Setting } from '../../model/settings';
import { plainBounds } from '../bully/bounds';
import { bully } from '../bully/variants';
import type { ClustersMemory, ClustersMessage, ClustersSettings } from './rules';
import { react, receiverGroups } from './rules';
import { clustersText, LOCAL } from './text';

const CLUSTERS: Setting = {
  name: 'clusters',
  type: 'groups',
  label: { en: 'Clusters', es: 'Grupos', pt: 'Grupos' },
  ignoredByOthers: true,
};

export const bullyClusters: Algorithm<ClustersMemory, ClustersMessage, string, ClustersSettings> = {
  ...clustersText(bully),
  name: 'bully-clusters',
  version: 1,
  topology: 'everyone',
  kinds: [...bully.kinds, { name: 'local', label: LOCAL, role: 'upkeep', fields: [] }],
  settings: [...bully.settings, CLUSTERS],
  goal: electing(highest),
  init(self) {
    const { memory: inner, leader } = bully.init(self);
    return { memory: { inner, stage: 'cluster', leadsCluster: false }, leader };
  },
  react,
  summarize(self, { inner, stage, leadsCluster }, leader) {
    const summary = bully.summarize(self, inner, leader);
    const states = inner.phase === 'asking' ? [`asking-${stage}`] : summary.states;
    return { ...summary, states: leadsCluster ? [...states, 'local'] : states, leadsCluster };
  },
  receiverGroups,
  bounds: plainBounds(bully),
  causes: bully.causes,
  diagnose: bully.diagnose,
};

export default [bullyClusters] as const;
