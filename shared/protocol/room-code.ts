/** No look-alikes (0 O D Q, 1 I L J, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell words with. */
export const CODE_ALPHABET = 'CFHKMNPRTWXY3479';
export const CODE_LENGTH = 5;

/** A code as typed, in any letter case and with stray spaces or dashes. */
export function normalizeCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
    .toUpperCase();
}
