import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../shared/protocol';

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

/** One way only: the console can be given the projector's link, though only hashes are stored. */
export function projectorTokenOf(teacherToken: string): string {
  return createHmac('sha256', teacherToken).update('projector').digest('base64url').slice(0, 24);
}
