/** No look-alikes (0 O D Q, 1 I L J, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell words with. */
export const CODE_ALPHABET = 'CFHKMNPRTWXY3479';
export const CODE_LENGTH = 5;

/** A code as typed or pasted: in any letter case, with stray spaces or punctuation, or in a link. */
export function normalizeCode(typed: string): string {
  const text = typed.normalize('NFKC');
  const inLink = /\/(?:join|teach|projector)\/([a-z\d]+)/i.exec(text)?.[1];
  return (inLink ?? text).replace(/%[\da-f]{2}|\p{DI}|[^\p{L}\p{N}]/giu, '').toUpperCase();
}
