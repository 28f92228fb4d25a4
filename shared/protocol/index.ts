export * from './commands';
export * from './errors';
export * from './limits';
export * from './patch';
export * from './results';
export * from './room-code';
export * from './socket';
export * from './views';
