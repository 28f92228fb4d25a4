/**
 * Code that a phone fetches only when it is needed. A browser remembers a failed import for as
 * long as the page lives, so another try reloads the page, once the server is known to answer.
 */
function lazy<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let failed = false;
  return async () => {
    if (failed && (await fetch('healthz')).ok) location.reload();
    return load().catch((error: unknown) => {
      failed = true;
      throw error;
    });
  };
}

export const loadWarmUp = lazy(() => import('./WarmUp.svelte'));
export const loadPredict = lazy(() => import('./Predict.svelte'));
export const loadOnlooker = lazy(() => import('./Onlooker.svelte'));
export const loadEnding = lazy(() => import('./Ending.svelte'));
export const loadBreakIt = lazy(() => import('./BreakIt.svelte'));
export const loadReplay = lazy(() => import('./Replay.svelte'));
export const loadHall = lazy(() => import('./Hall.svelte'));
