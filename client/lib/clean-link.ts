/** What a sentence leaves on the end of a link, plain or escaped. Tokens may end in `-` or `_`. */
const STRAY_END = /(%[\da-f]{0,2}|[^\w/%-])+$/i;

/** A link as it was meant, whatever a chat or mail program did to it. */
export function cleanLink(href: string): string {
  const joined = href.replace(/&#(38|x26);/gi, '&');
  const url = new URL(joined.includes('#') ? joined : joined.replace(/%(25)*23/, '#'));
  url.search = url.search.replace(/&(amp(;|%3B))+/gi, '&');
  // A query's end is left alone: only the screen that reads it knows what belongs there.
  if (url.hash) url.hash = url.hash.replace(STRAY_END, '');
  url.pathname = url.pathname.replace(STRAY_END, '');
  return url.href;
}
