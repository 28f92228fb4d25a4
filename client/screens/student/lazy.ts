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

export const loadNetwork = lazy(() => import('../../components/network/Network.svelte'));
export const loadBreakIt = lazy(() => import('./BreakIt.svelte'));
