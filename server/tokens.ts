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

interface RoomHashes {
  teacherHash: string;
  projectorHash: string;
}

/**
 * The projector's token, and a proof made from the teacher's hash. Every room stores what checks
 * both, yet neither the projector's link nor the database is enough to make one.
 */
export function assistantTokenOf(consoleToken: string, { teacherHash }: RoomHashes): string {
  return ASSISTANT_PREFIX + projectorTokenOf(consoleToken) + derivedToken(teacherHash, 'assistant');
}

/** The teacher's token does, and the assistant's. */
export function opensConsole(token: string | undefined, room: RoomHashes): boolean {
  if (!token?.startsWith(ASSISTANT_PREFIX)) return matchesHash(token, room.teacherHash);
  return (
    matchesHash(projectorTokenOf(token), room.projectorHash) &&
    matchesHash(token, hashToken(assistantTokenOf(token, room)))
  );
}
