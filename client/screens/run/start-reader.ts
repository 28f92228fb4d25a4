export function startReader(): Worker {
  return new Worker(new URL('./read-run.worker.ts', import.meta.url), { type: 'module' });
}
