// A server gives every page a path. A plain site has one file, and names the page in its query.
import { SITE_MARK } from '../../shared/site/mark';

const PAGE = 'page';
const FRONT_OF_SITE = 'explore/story';

function siteMark(): HTMLMetaElement | null | undefined {
  return globalThis.document?.querySelector<HTMLMetaElement>(`meta[name=${SITE_MARK}]`);
}

/** Whether this is a copy on a plain web server, where there are no rooms. */
export function isSite(): boolean {
  return Boolean(siteMark());
}

export function hasProgramLab(): boolean {
  return !isSite() || siteMark()?.content === 'programs';
}

/** Where the app is mounted, with a final slash. Relative links and fetches resolve against it. */
export function basePath(): string {
  return new URL('.', document.baseURI).pathname;
}

/** The page that an address leads to: `['join', 'KMTR7']`. */
export function pathSegments({ pathname, search }: Location | URL = location): string[] {
  const path = isSite()
    ? new URLSearchParams(search).get(PAGE)?.replace(/[^\w/-].*/, '') || FRONT_OF_SITE
    : pathname.slice(basePath().length);
  return path.split('/').filter(Boolean);
}

/** The `href` for a path below the base, such as `explore/practise?algorithm=raft`. `.` is the front. */
export function linkTo(path: string): string {
  if (!isSite()) return path;
  // A package's bare address is its homework, which in a tab of its own would reach no gradebook.
  return `?${PAGE}=${path === '.' ? FRONT_OF_SITE : path.replace('?', '&')}`;
}

/** Gives this page another query, and the history no new entry. */
export function replaceQuery(query: string): void {
  const link = linkTo([pathSegments().join('/') || '.', query].filter(Boolean).join('?'));
  history.replaceState(history.state, '', link + location.hash);
}

/** Shows another screen with no second page load, which on bad Wi-Fi is a second chance to fail. */
export function goTo(path: string): void {
  history.pushState(null, '', linkTo(path));
  dispatchEvent(new PopStateEvent('popstate'));
}
