import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { ASSISTANT_PREFIX, CODE_ALPHABET, CODE_LENGTH } from '../shared/protocol';

export function newToken(): string {
  return randomBytes(18).toString('base64url');
}

/** Begins with a letter, so that no spreadsheet takes it for a number. */
export function newRunId(): string {
  return `r${randomBytes(10).toString('hex')}`;
}

export function newRoomCode(): string {
  const letter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}

/** Tokens are long and random, so a fast hash with no salt is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

export function matchesHash(token: string | undefined, hash: string): boolean {
  return token !== undefined && timingSafeEqual(Buffer.from(hashToken(token)), Buffer.from(hash));
}

const DERIVED_LENGTH = 24;

function derivedToken(secret: string, purpose: string): string {
  return createHmac('sha256', secret).update(purpose).digest('base64url').slice(0, DERIVED_LENGTH);
}

/** One way only: a console can be given the projector's link, though only hashes are stored. */
export function projectorTokenOf(consoleToken: string): string {
  return consoleToken.startsWith(ASSISTANT_PREFIX)
    ? consoleToken.slice(ASSISTANT_PREFIX.length, -DERIVED_LENGTH)
    : derivedToken(consoleToken, 'projector');
}

/** What is stored of a teacher's link. Each has a projector's link of its own. */
export interface LinkHashes {
  teacherHash: string;
  projectorHash: string;
}

export type LinkRole = 'teacher' | 'assistant' | 'projector';

export function hashesOf(teacherToken: string): LinkHashes {
  return {
    teacherHash: hashToken(teacherToken),
    projectorHash: hashToken(projectorTokenOf(teacherToken)),
  };
}

/**
 * A projector's token, and a proof made from the hash of the room's first link. Every room stores
 * what checks both, yet neither a projector's link nor the database is enough to make one.
 */
export function assistantTokenOf(
  consoleToken: string,
  firstLink: LinkHashes,
  generation: number,
): string {
  const proof = derivedToken(firstLink.teacherHash, `assistant${generation || ''}`);
  return ASSISTANT_PREFIX + projectorTokenOf(consoleToken) + proof;
}

export function isTeachersToken(token: string | undefined, links: LinkHashes[]): boolean {
  return links.some(({ teacherHash }) => matchesHash(token, teacherHash));
}

export function roleOf(
  token: string | undefined,
  links: [first: LinkHashes, ...further: LinkHashes[]],
  assistantGeneration: number,
): LinkRole | undefined {
  const projects = (tried: string): boolean =>
    links.some(({ projectorHash }) => matchesHash(tried, projectorHash));
  if (token === undefined) return undefined;
  if (isTeachersToken(token, links)) return 'teacher';
  if (projects(token)) return 'projector';
  const assistants = hashToken(assistantTokenOf(token, links[0], assistantGeneration));
  const assists = projects(projectorTokenOf(token)) && matchesHash(token, assistants);
  return assists ? 'assistant' : undefined;
}
