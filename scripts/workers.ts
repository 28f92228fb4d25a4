import { availableParallelism } from 'node:os';

/** How many tests run at once. They wait as well as compute, so two cores have room for three. */
export const WORKERS = Math.max(3, Math.floor(availableParallelism() / 2));
