export * from './commands';
export * from './errors';
export * from './limits';
export * from './room-code';
export * from './socket';
export * from './views';
