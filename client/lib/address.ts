/** Where the app is mounted, with a final slash. Relative links and fetches resolve against it. */
export function basePath(): string {
  return new URL(document.baseURI).pathname;
}

/** The page's path below the base: `['join', 'KMTR7']`. */
export function pathSegments(): string[] {
  return location.pathname.slice(basePath().length).split('/').filter(Boolean);
}

/** Shows another screen with no second page load, which on bad Wi-Fi is a second chance to fail. */
export function goTo(path: string): void {
  history.pushState(null, '', path);
  dispatchEvent(new PopStateEvent('popstate'));
}
