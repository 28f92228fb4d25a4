import { analyse } from 'chardet';

/** What the library gives valid UTF-8 with a single accent, which English prose can outscore. */
const VALID_UTF_8 = 80;

/** Students' editors and teachers' spreadsheets save in many encodings. */
export function decodeText(bytes: Uint8Array): string {
  const guesses = analyse(bytes);
  const utf8 = guesses.find(
    ({ name, confidence }) => name === 'UTF-8' && confidence >= VALID_UTF_8,
  );
  return new TextDecoder((utf8 ?? guesses[0])?.name).decode(bytes);
}
