export type { Worksheet } from './html';
export { worksheetOf } from './html';
export { versionAsJson } from './json';
export { hasAnythingToPrint } from './rounds';
export type { Version } from './versions';
export { countGivenUp, versionOf } from './versions';
