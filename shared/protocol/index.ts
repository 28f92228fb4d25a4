// The commands' schemas stay out, so that a phone does not download their library.
export type * from './commands';
export * from './errors';
export * from './hall';
export * from './homework';
export * from './ids';
export * from './limits';
export * from './patch';
export * from './results';
export * from './room-code';
export * from './socket';
export * from './tasks';
export * from './views';
