/** Where the app is mounted, with a final slash. Relative links and fetches resolve against it. */
export function basePath(): string {
  return new URL(document.baseURI).pathname;
}

/** The page's path below the base: `['join', 'KMTR7']`. */
export function pathSegments(): string[] {
  return location.pathname.slice(basePath().length).split('/').filter(Boolean);
}
