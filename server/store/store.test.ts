import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { seededRandom } from '../../shared/model/random';
import { bytesIn, databaseOf, scratchFolder } from '../testing/harness';
import { Store } from './store';

function storeWith(...codes) {
  const folder = scratchFolder();
  const store = new Store(folder);
  onTestFinished(() => store.close());
  for (const code of codes) store.create(code, 1, `"${code} opens"`);
  return { folder, store };
}

describe('the store', () => {
  it('reads back what was appended, room by room and in order', () => {
    const { store } = storeWith('A', 'B');
    store.append([
      ['A', 1, 2, '"João 李"'],
      ['B', 1, 2, '"b"'],
      ['A', 2, 3, '"third"'],
    ]);
    expect(store.read('A', 1, 10)).toEqual([
      [1, '"João 李"'],
      [2, '"third"'],
    ]);
    expect(store.read('B', 0, 1)).toEqual([[0, '"B opens"']]);
  });

  it.each([
    ['longer', 0],
    ['shorter', 2],
  ])('writes none of a batch if a log is %s than expected', (_, position) => {
    const { store } = storeWith('A', 'B');
    const good = ['A', 1, 2, '"a"'];
    expect(() => store.append([good, ['B', position, 2, '"b"']])).toThrow();
    expect(store.read('A', 1, 10)).toEqual([]);
    store.append([good]);
    expect(store.read('A', 1, 10)).toHaveLength(1);
  });

  it('finds inactive rooms by their last entry', () => {
    const { store } = storeWith('A', 'B');
    store.append([['A', 1, 1_800_000_000_000, '1']]);
    const inactive = (time) =>
      store.roomCodes().filter((code) => store.isInactiveSince(code, time));
    expect(inactive(1_800_000_000_000)).toEqual(['B']);
    expect(inactive(1_800_000_000_001)).toEqual(['A', 'B']);
  });

  it('leaves no byte of a deleted room, however its rows lay among those of others', async () => {
    const codes = [...'ABCDEFGHIJKL'];
    const { folder, store } = storeWith(...codes);
    const random = seededRandom(1);
    const lengths = Object.fromEntries(codes.map((code) => [code, 1]));
    for (let batch = 0; batch < 40; batch++) {
      const row = () => {
        const code = codes[Math.floor(random() ** 3 * codes.length)];
        const text = `secret-${code} `.repeat(1 + Math.floor(random() ** 6 * 300));
        return [code, lengths[code]++, 1, text];
      };
      store.append(Array.from({ length: 200 }, row));
    }
    for (const code of 'CAKFBHE') {
      expect(bytesIn(folder).includes(`secret-${code}`)).toBe(true);
      store.markDeleted(code);
      expect(store.has(code)).toBe(false);
      await store.eraseDeleted();
      store.scrubErased();
      expect(bytesIn(folder).includes(`secret-${code}`), code).toBe(false);
    }
    expect(store.read('D', 0, 10_000)).toHaveLength(lengths.D);
  });

  it('refuses a second server, until the first has gone', () => {
    const folder = scratchFolder();
    const first = new Store(folder);
    first.create('A', 1, '1');
    expect(() => new Store(folder)).toThrow(/^another server is using the data folder/);
    first.append([['A', 1, 1, '2']]);
    first.close();
    const second = new Store(folder);
    expect(second.read('A', 0, 10)).toHaveLength(2);
    second.close();
  });

  it('refuses a newer format, and leaves it untouched', () => {
    const folder = scratchFolder();
    databaseOf(folder).exec('CREATE TABLE future (x); PRAGMA user_version = 2');
    const before = readFileSync(join(folder, 'ringleader.db'));
    expect(() => new Store(folder)).toThrow(/has format 2, and this release reads format 1/);
    expect(readFileSync(join(folder, 'ringleader.db'))).toEqual(before);
  });

  it('refuses a file that is no database, and leaves it untouched', () => {
    const file = join(scratchFolder(), 'ringleader.db');
    const text = 'Not a database. '.repeat(100);
    writeFileSync(file, text);
    expect(() => new Store(join(file, '..'))).toThrow(/^cannot open .*not a database/);
    expect(readFileSync(file, 'utf8')).toBe(text);
  });
});
