// One line for each folder. Scenarios, screens and the conformance suite all follow from it.
export { default as bully } from './bully';
export { default as bullyClusters } from './bully-clusters';
export { default as ring } from './ring';
export { default as hirschbergSinclair } from './hirschberg-sinclair';
export { default as echo } from './echo';
export { default as raft } from './raft';
