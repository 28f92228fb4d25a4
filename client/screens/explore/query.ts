/** A field's text, by its name in any letter case; empty if it is not there. */
export type Query = (field: string) => string;

/** Mail and chat programs take a sentence's last marks for the link's. */
export function readQuery(search: string): Query {
  const fields = new URLSearchParams(search.toLowerCase());
  return (field) => (fields.get(field.toLowerCase()) ?? '').replace(/[\p{P}>\s]+$/u, ending).trim();
}

/** A value that ends in a separator of its own has been cut short, and must be seen to be. */
function ending(marks: string): string {
  return /^[@-]/.exec(marks)?.[0] ?? '';
}

export function pageQuery(): Query {
  return readQuery(location.search);
}
