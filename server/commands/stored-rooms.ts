import { normalizeCode } from '../../shared/protocol';
import { descriptionOf, isDamage, loadRoom } from '../host/load';
import { OperatorError } from '../operator-error';
import type { Listing } from '../store/catalog';
import { Store } from '../store/store';
import { hashesOf, newToken } from '../tokens';
import { DEFAULT_PORT } from './flags';
import { columns, day } from './print';

export function printRooms(folder: string, asJson: boolean): Promise<void> {
  return Store.visit(folder, async (store) => {
    for (const { code, title } of await store.catalog.list()) {
      if (!title) await describeOldRoom(store, code);
    }
    const rooms = await store.catalog.list();
    if (asJson) return console.log(JSON.stringify(rooms.map(jsonOf), null, 2));
    if (rooms.length === 0) return console.log(`There are no rooms in ${folder}.`);
    const headings = ['Code', 'Opened', 'Students', 'Kept until', 'Title'];
    console.log(columns([headings, ...rooms.map(cellsOf)]).join('\n'));
  });
}

export function printNewLink(folder: string, typedCode: string): Promise<void> {
  return Store.visit(folder, async ({ catalog }) => {
    const code = normalizeCode(typedCode);
    if (!(await catalog.find(code))) {
      throw new OperatorError(`${folder} has no room ${code}. "ringleader rooms" lists them.`);
    }
    const token = newToken();
    await catalog.addLink(code, hashesOf(token));
    const address = (await catalog.serverAddress()) ?? `http://localhost:${DEFAULT_PORT}/`;
    console.log(`${address}teach/${code}#${token}`);
  });
}

/** Format 1 kept a room's title and students in its log alone. A damaged one is listed without. */
async function describeOldRoom(store: Store, code: string): Promise<void> {
  try {
    await store.catalog.describeOnce(code, descriptionOf(await loadRoom(store, code)));
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
}

function jsonOf({ code, title, openedAt, students, keptUntil, expiredAt }: Listing): object {
  const iso = (time: number | null): Date | null => (time === null ? null : new Date(time));
  return {
    code,
    title: title?.en ?? null,
    openedAt: iso(openedAt),
    students,
    keptUntil: iso(keptUntil),
    expiredAt: iso(expiredAt),
  };
}

function cellsOf({ code, title, openedAt, students, keptUntil, expiredAt }: Listing): string[] {
  const dayIfKnown = (time: number | null): string => (time === null ? '-' : day(time));
  return [
    code,
    dayIfKnown(openedAt),
    String(students ?? '-'),
    expiredAt === null ? dayIfKnown(keptUntil) : 'expired',
    // A title is a teacher's text, and must not command the terminal.
    title?.en.replace(/\p{Cc}/gu, ' ') ?? '(damaged)',
  ];
}
