import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { until } from '../support/until';
import { Store } from '../../server/store/store';
import { age, bytesIn, scratchFolder, testServer } from './testing/harness';

const PAGE_BYTES = 4_096;

/** Long-expired rooms of many pages each. The page with the end of the first one's log is ruined. */
async function folderWithRuinedPage(codes) {
  const folder = scratchFolder();
  const store = await Store.open(folder);
  for (const code of codes) {
    await store.create(code, 1, '{}');
    const entry = (position) => [code, position, 1, `${code} entry ${position}.`.padEnd(200)];
    await store.append(Array.from({ length: 200 }, (_, index) => entry(index + 1)));
  }
  await store.close();

  const file = join(folder, 'ringleader.db');
  const bytes = readFileSync(file);
  const page = Math.floor(bytes.indexOf(`${codes[0]} entry 200.`) / PAGE_BYTES);
  writeFileSync(file, bytes.fill(0xff, page * PAGE_BYTES, (page + 1) * PAGE_BYTES));
  return folder;
}

const isErased = (data, code) => !bytesIn(data).includes(`${code} entry 100.`);

it('a ruined page of one room does not keep the others from expiring', async () => {
  const data = await folderWithRuinedPage(['AAAAA', 'MMMMM', 'XXXXX']);
  const server = await testServer({ data });
  await server.stop();
  age(data, 31);
  await server.restart();
  await until('the last room is erased', () => isErased(data, 'XXXXX'));
  expect(server.logged('room expired').map(({ room }) => room)).toContain('MMMMM');
});

it('nor from being erased after it', async () => {
  const data = await folderWithRuinedPage(['AAAAA', 'MMMMM', 'XXXXX']);
  const store = await Store.open(data);
  for (const code of ['AAAAA', 'XXXXX']) await store.catalog.delete(code);
  await expect(store.eraseDeleted(Infinity)).rejects.toThrow(/malformed/);
  await store.close();
  expect(isErased(data, 'XXXXX')).toBe(true);
});
