export type { Draw, SetUp } from './draw';
export { drawSetUp, seatsFor } from './draw';
export type { CurvePoint, Experiment } from './experiment';
export { experimentOf } from './experiment';
export { withOtherIds } from './around';
