/** Without the server, a reload would swap the page for the browser's error. Resolves to whether it began. */
export async function reloadIfReachable(): Promise<boolean> {
  const reachable = (await fetch('healthz').catch(() => undefined))?.ok ?? false;
  if (reachable) location.reload();
  return reachable;
}
