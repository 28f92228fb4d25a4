export type { Draw, SetUp } from './draw';
export { drawSetUp, seatsFor } from './draw';
export type { CurvePoint, TextbookCurve } from './textbook-curve';
export { textbookCurveOf } from './textbook-curve';
export { withOtherIds } from './around';
export type { Rehearsal } from './rehearsal';
export { rehearse } from './rehearsal';
