import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { seededRandom } from '../../shared/model/random';
import { bytesIn, databaseOf, scratchFolder } from '../testing/data-folder';
import { MIGRATIONS } from './schema';
import { Store } from './store';

async function storeWith(...codes) {
  const folder = scratchFolder();
  const store = await Store.open(folder);
  onTestFinished(() => store.close());
  for (const code of codes) await store.create(code, 1, `"${code} opens"`);
  return { folder, store };
}

describe('the store', () => {
  it('reads back what was appended, room by room and in order', async () => {
    const { store } = await storeWith('A', 'B');
    await store.append([
      ['A', 1, 2, '"João 李"'],
      ['B', 1, 2, '"b"'],
      ['A', 2, 3, '"third"'],
    ]);
    expect(await store.read('A', 1, 10)).toEqual([
      [1, '"João 李"'],
      [2, '"third"'],
    ]);
    expect(await store.read('B', 0, 1)).toEqual([[0, '"B opens"']]);
  });

  it.each([
    ['longer', 0],
    ['shorter', 2],
  ])('writes none of a batch if a log is %s than expected', async (_, position) => {
    const { store } = await storeWith('A', 'B');
    const good = ['A', 1, 2, '"a"'];
    await expect(store.append([good, ['B', position, 2, '"b"']])).rejects.toThrow();
    expect(await store.read('A', 1, 10)).toEqual([]);
    await store.append([good]);
    expect(await store.read('A', 1, 10)).toHaveLength(1);
  });

  it('fails only the damaged one of the logs that share a commit', async () => {
    const { store } = await storeWith('A', 'B');
    const appends = [store.append([['A', 5, 2, '1']]), store.append([['B', 1, 2, '1']])];
    const results = await Promise.allSettled(appends);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });

  it('goes on erasing a room that was deleted while a backup was reading', async () => {
    const { folder, store } = await storeWith('A', 'B');
    const backup = databaseOf(folder);
    backup.exec('BEGIN; CREATE TEMP TABLE copy AS SELECT count(*) FROM log');
    await store.catalog.delete('A');
    await expect(store.eraseDeleted(Infinity)).rejects.toThrow(/such as a backup/);
    backup.exec('COMMIT');
    await store.eraseDeleted(Infinity);
    expect(bytesIn(folder)).not.toContain('A opens');
  });

  it('leaves no byte of a deleted room, however its rows lay among those of others', async () => {
    const codes = [...'ABCDEFGHIJKL'];
    const { folder, store } = await storeWith(...codes);
    const random = seededRandom(1);
    const lengths = Object.fromEntries(codes.map((code) => [code, 1]));
    for (let batch = 0; batch < 40; batch++) {
      const row = () => {
        const code = codes[Math.floor(random() ** 3 * codes.length)];
        const text = `secret-${code} `.repeat(1 + Math.floor(random() ** 6 * 300));
        return [code, lengths[code]++, 1, text];
      };
      await store.append(Array.from({ length: 200 }, row));
    }
    for (const code of 'CAKFBHE') {
      expect(bytesIn(folder).includes(`secret-${code}`)).toBe(true);
      await store.catalog.delete(code);
      expect(await store.has(code)).toBe(false);
      await store.eraseDeleted(Infinity);
      expect(bytesIn(folder).includes(`secret-${code}`), code).toBe(false);
    }
    expect(await store.read('D', 0, 10_000)).toHaveLength(lengths.D);
  });

  it('refuses a second server, until the first has gone', async () => {
    const folder = scratchFolder();
    const first = await Store.open(folder);
    await first.create('A', 1, '1');
    await expect(Store.open(folder)).rejects.toThrow(/^another server is using the data folder/);
    await first.append([['A', 1, 1, '2']]);
    await first.close();
    const second = await Store.open(folder);
    expect(await second.read('A', 0, 10)).toHaveLength(2);
    await second.close();
  });

  it('refuses a newer format, and leaves it untouched', async () => {
    const folder = scratchFolder();
    databaseOf(folder).exec('CREATE TABLE future (x); PRAGMA user_version = 99');
    const before = readFileSync(join(folder, 'ringleader.db'));
    await expect(Store.open(folder)).rejects.toThrow(
      /has format 99, and this release reads format \d/,
    );
    expect(readFileSync(join(folder, 'ringleader.db'))).toEqual(before);
  });

  it('upgrades format 1 wholly or not at all', async () => {
    const folder = scratchFolder();
    const database = databaseOf(folder);
    database.exec(`${MIGRATIONS[0]} PRAGMA user_version = 1;
      INSERT INTO rooms VALUES ('A', 0), ('B', 1); INSERT INTO log VALUES ('A', 0, 1, '"a"');
      CREATE TABLE facts (in_the_way)`);
    await expect(Store.open(folder)).rejects.toThrow(/^cannot open .*already exists/);
    database.exec('DROP TABLE facts');
    const store = await Store.open(folder);
    onTestFinished(() => store.close());
    expect(await store.catalog.list()).toMatchObject([{ code: 'A', keptUntil: null }]);
    expect(await store.read('A', 0, 10)).toEqual([[0, '"a"']]);
  });

  it('refuses a file that is no database, and leaves it untouched', async () => {
    const file = join(scratchFolder(), 'ringleader.db');
    const text = 'Not a database. '.repeat(100);
    writeFileSync(file, text);
    await expect(Store.open(join(file, '..'))).rejects.toThrow(/^cannot open .*not a database/);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });
});
