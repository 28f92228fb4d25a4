import { analyse } from 'chardet';

/** What the library gives valid UTF-8 with a single accent, which English prose can outscore. */
const VALID_UTF_8 = 80;
/** In a short list, the library takes Portuguese for Romanian about as often as not. */
const WESTERN = { names: ['ISO-8859-1', 'windows-1252'], weight: 2 };

/** Students' editors and teachers' spreadsheets save in many encodings. */
export function decodeText(bytes: Uint8Array): string {
  const [best] = analyse(bytes)
    .map(({ name, confidence }) => {
      if (/^UTF/.test(name) && confidence >= VALID_UTF_8) return { name, rank: 1_000 + confidence };
      return { name, rank: confidence * (WESTERN.names.includes(name) ? WESTERN.weight : 1) };
    })
    .sort((a, b) => b.rank - a.rank);
  const decoder = new TextDecoder(best?.name);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which has no ’ or Š.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
