export type { Printing } from './html';
export { worksheetHtml } from './html';
export type { Version } from './versions';
export { versionAsJson, versionOf } from './versions';
