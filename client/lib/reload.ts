import { isSite } from './address';

/** Without the server, a reload would swap the page for the browser's error. Resolves to whether it began. */
export async function reloadIfReachable(): Promise<boolean> {
  const asked = fetch(isSite() ? location.href : 'healthz', { cache: 'no-store' });
  const reachable = (await asked.catch(() => undefined))?.ok ?? false;
  if (reachable) location.reload();
  return reachable;
}
