/** A field's text, by its name in any letter case; empty if it is not there. */
export type Query = (field: string) => string;

/** Mail and chat programs escape `&` as HTML, and take a sentence's last marks for the link's. */
export function readQuery(search: string): Query {
  const unescaped = search.toLowerCase().replace(/&((amp|#38|#x26)(;|%3b))+/g, '&');
  const fields = new URLSearchParams(unescaped);
  return (field) => (fields.get(field.toLowerCase()) ?? '').replace(/[\p{P}>\s]+$/u, ending).trim();
}

/** A value that ends in a separator of its own has been cut short, and must be seen to be. */
function ending(marks: string): string {
  return /^[@-]/.exec(marks)?.[0] ?? '';
}

/** A browser takes what follows `&#38;` for the fragment. */
export function pageQuery(): Query {
  const { search, hash } = location;
  return readQuery(search.endsWith('&') ? search + hash : search);
}
