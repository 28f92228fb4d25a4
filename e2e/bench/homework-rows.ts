import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RoomLinks } from '../../shared/protocol';
import { ROOM_LIMITS } from '../../shared/protocol';
import { bareWire } from '../support/bare-wire';
import { HomeworkStudent } from '../support/homework-student';
import { startServer } from '../support/server';
import { closeAll, SocketTeacher } from '../support/socket-client';
import { askProbe, PROBE } from './ask-probe';
import { startBystanders } from './bystanders';
import { ATTEMPTS, copyModels, MODELS, playModels, ROUNDS } from './finished-homework';
import { reportProfile } from './profile';
import type { Figure } from './report';
import { formatNumber as n, note } from './report';
import type { Options, Rows } from './rows';
import { msToDo } from './statistics';

const HEAP_MB = 512;
/** An export of every move or reply goes on as it began, and a full room's takes minutes. */
const LONGEST_DOWNLOAD_MS = 8_000;
const EXPORTS = ['students.csv', 'gradebook.csv', 'moves.csv', 'replies.csv'];
const CLASSES = [
  { key: 'homework', students: 300, opensInMs: 1_000 },
  { key: 'fullHomework', students: ROOM_LIMITS.students, opensInMs: 5_000 },
];

async function download(teacher: SocketTeacher, path: string): Promise<void> {
  const signal = AbortSignal.timeout(LONGEST_DOWNLOAD_MS);
  try {
    await (await teacher.request(path, { signal })).arrayBuffer();
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** A copy that went wrong would make a smaller room than the row says. */
async function readResults(teacher: SocketTeacher, size: number): Promise<void> {
  const over = (await teacher.results())
    .flatMap(({ homework }) => homework?.attempts.flat() ?? [])
    .filter((attempt) => attempt.over);
  if (over.length !== size * ROUNDS.length * ATTEMPTS) {
    throw new Error(`${size} students have ${over.length} finished attempts`);
  }
}

function teachersWork(teacher: SocketTeacher, size: number): [string, () => Promise<unknown>][] {
  const rows = Array.from({ length: size }, (_, index) => `Student,${index},${index + 1}\n`);
  const body = `First name,Surname,ID number\n${rows.join('')}`;
  return [
    ['the console', () => (teacher.connect(), teacher.sees('it is open', () => true))],
    ['the results', () => readResults(teacher, size)],
    ['the findings', () => teacher.must({ type: 'findings' })],
    ...EXPORTS.map((path): [string, () => Promise<void>] => [path, () => download(teacher, path)]),
    ['a roster', async () => (await teacher.request('roster', { method: 'PUT', body })).json()],
    ['its gradebook', () => download(teacher, 'gradebook.csv')],
    ['no roster', () => teacher.request('roster', { method: 'DELETE' })],
  ];
}

async function measure(
  dataDir: string,
  links: RoomLinks,
  { key, students: size, opensInMs }: (typeof CLASSES)[number],
  profileDir?: string,
): Promise<Figure[]> {
  const env = { NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` };
  const server = await startServer({ dataDir, env, preload: PROBE });
  const bystanders = await startBystanders(server.url);
  const before = await askProbe(server.child(), 'memory');
  if (profileDir) await askProbe(server.child(), 'startProfile');

  const visitor = new HomeworkStudent({ url: server.url, code: links.code });
  const openMs = await msToDo(() => visitor.sees('the room has opened', () => true));
  const teacher = new SocketTeacher(server.url, links, bareWire);
  teacher.close();
  let longest = { value: 0, detail: '' };
  for (const [what, work] of teachersWork(teacher, size)) {
    let ms = 0;
    const value = Math.max(...(await bystanders.during(async () => (ms = await msToDo(work)))));
    note(`${n(size)} students, ${what}: ${n(ms)} ms; the second room waited ${n(value)} ms`);
    if (value > longest.value) longest = { value, detail: `during ${what}` };
  }

  if (profileDir) reportProfile(await askProbe(server.child(), 'stopProfile'), key, profileDir);
  const { liveBytes } = await askProbe(server.child(), 'memory');
  closeAll(visitor, teacher);
  await bystanders.close();
  await server.stop();
  return [
    {
      key: `${key}OpenMs`,
      label: `Finished homework of ${n(size)} students opens, in a ${HEAP_MB} MB heap`,
      value: openMs,
      unit: ' ms',
      target: { under: opensInMs },
      detail: `${n((liveBytes - before.liveBytes) / 1e6)} MB live`,
    },
    {
      key: `${key}BlockMs`,
      label: 'Longest wait in a second room during its console and exports',
      ...longest,
      unit: ' ms',
      target: { under: 100 },
    },
  ];
}

export async function homework({ scale, profileDir }: Options): Promise<Rows> {
  const dataDir = mkdtempSync(join(tmpdir(), 'ringleader-bench-'));
  const figures: Figure[] = [];
  try {
    const links = await playModels(join(dataDir, 'models'));
    for (const each of CLASSES) {
      const students = MODELS * Math.round((each.students * scale) / MODELS);
      const folder = join(dataDir, each.key);
      copyModels(join(dataDir, 'models'), folder, students);
      figures.push(...(await measure(folder, links, { ...each, students }, profileDir)));
    }
  } finally {
    rmSync(dataDir, { recursive: true });
  }
  return { figures };
}
