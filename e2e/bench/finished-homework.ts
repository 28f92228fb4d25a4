// A data folder with a large class's finished homework. Playing it all would take an hour.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { seededRandom } from '../../shared/model/random';
import type { RoomLinks } from '../../shared/protocol';
import type { QuestionKind } from '../../shared/teaching/questions';
import { HomeworkStudent } from '../support/homework-student';
import { startServer } from '../support/server';
import { closeAll, createRoom } from '../support/socket-client';

/** So many students play, and the others are copies of them. */
export const MODELS = 20;
export const ATTEMPTS = 2;
const SLIP_CHANCE = 0.1;
const QUESTIONS: QuestionKind[] = ['messages'];

export const ROUNDS = [
  'coordinator-crashed',
  'bully-worst-case',
  'bully-best-case',
  'winner-dies',
  'ring-one-starter',
  'ring-several-starters',
  'ring-list',
  'echo-one-starter',
  'raft-first-election',
  'raft-leader-dies',
].map((lesson) => ({ lesson, mode: 'guided' as const, questions: QUESTIONS }));

export function dueTomorrow(): string {
  return new Date(Date.now() + 86_400_000).toISOString();
}

export async function playModels(dataDir: string): Promise<RoomLinks> {
  const server = await startServer({ dataDir });
  const links = await createRoom(server.url, {
    course: { title: 'Ten rounds', rounds: ROUNDS },
    homework: { due: dueTomorrow(), attempts: ATTEMPTS },
    seed: 1,
  });
  async function work(index: number): Promise<void> {
    const student = new HomeworkStudent({ url: server.url, code: links.code });
    const random = seededRandom(index);
    student.slip = (right) => (random() < SLIP_CHANCE ? { sends: right.sends.slice(1) } : right);
    await student.join(`Student ${index}`, `${index + 1}`);
    for (let turn = 0; turn < ATTEMPTS * ROUNDS.length; turn++) {
      await student.attempt(1 + (turn % ROUNDS.length), 12);
    }
    // Its answer comes after the last attempt has been put away.
    await student.must({ type: 'begin', round: 1, attempt: 1 });
    closeAll(student);
  }
  await Promise.all(Array.from({ length: MODELS }, (_, index) => work(index)));
  await server.stop();
  return links;
}

/** Makes a model's entries those of another student. Each copy lies `span` further on in the log. */
function copier(copy: number, span: number): (text: string) => string {
  const further = (by: number) => (_: string, before: string, value: string) =>
    before + (Number(value) + copy * by);
  const student = further(MODELS);
  return (text) =>
    text
      .replace(/("(?:student|player)":|"studentNumber":"|"name":"Student )(\d+)/g, student)
      .replace(/("by":)(\d+)(?=,"id":")/g, student)
      .replace(/"seats":\[\[.*?\]\]/g, (seats) => seats.replace(/(\[)(\d+)/g, student))
      .replace(/("serial":)(\d+)(?=,"outOf")/g, further(span))
      .replace(/"(r[\da-f]{20}|tokenHash":")/g, `$&x${copy}x`);
}

/** Makes a data folder whose room has `size` students: the models, and copies of them. */
export function copyModels(modelsDir: string, dataDir: string, size: number): void {
  cpSync(modelsDir, dataDir, { recursive: true });
  const database = new Database(join(dataDir, 'ringleader.db'));
  const select = <Row>(sql: string): Row[] => database.prepare(sql).raw().all() as Row[];
  const log = select<[string, number, number, string]>(
    'SELECT * FROM log WHERE position > 0 ORDER BY position',
  );
  const shelf = select<[string, string, number, string]>('SELECT * FROM shelf');
  const [, span] = log.at(-1)!;
  const toLog = database.prepare('INSERT INTO log VALUES (?, ?, ?, ?)');
  const toShelf = database.prepare('INSERT INTO shelf VALUES (?, ?, ?, ?)');
  for (let copy = 1; copy < size / MODELS; copy++) {
    const copied = copier(copy, span);
    database.exec('BEGIN');
    for (const [room, position, at, entry] of log) {
      toLog.run([room, position + copy * span, at, copied(entry)]);
    }
    for (const [room, attempt, entryCount, entries] of shelf) {
      toShelf.run([room, `${attempt}x${copy}x`, entryCount, copied(entries)]);
    }
    database.exec('COMMIT');
  }
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
}
