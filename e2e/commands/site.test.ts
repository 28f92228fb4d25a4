import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { ringleaderIn } from '../support/command';

const folder = mkdtempSync(join(tmpdir(), 'ringleader-site-'));
const path = (...parts) => join(folder, ...parts);
const site = (...args) => ringleaderIn(folder, 'site', ...args);

afterAll(() => rmSync(folder, { recursive: true }));

test('a package fits Moodle’s limit, lists its files, and keeps a teacher’s text as text', async () => {
  const course = { title: 'Q&A </script> $&', rounds: [{ story: 'bully' }] };
  writeFileSync(path('course.json'), JSON.stringify(course));
  expect(await site('--out', 'new/week.ZIP')).toMatchObject({ status: 0 });
  expect(await site('--out', 'new/week.ZIP', '--course', 'course.json')).toMatchObject({
    status: 0,
  });

  const zip = readFileSync(path('new/week.ZIP'));
  expect(zip.length).toBeLessThan(2_000_000);
  const { 'imsmanifest.xml': manifest, ...files } = unzipSync(zip);
  expect(Object.keys(files).filter((name) => !/\.(js|css|json|html)$/.test(name))).toEqual([]);
  const listed = [...strFromU8(manifest).matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
  expect(listed.sort()).toEqual(Object.keys(files).sort());
  expect(strFromU8(manifest)).toContain('<title>Q&#38;A &#60;/script&#62; $&#38;</title>');
  const [, held] = /json">(.*?)<\/script>/.exec(strFromU8(files['index.html']));
  expect(JSON.parse(held)).toEqual(course);
});

test('a site is renewed, and only its own files are removed', async () => {
  mkdirSync(path('www/.git'), { recursive: true });
  await site('--out', 'www');
  const contents = JSON.parse(readFileSync(path('www/contents.json'), 'utf8'));
  const files = [...contents.files, 'assets/old.js', 'assets/../CNAME'];
  writeFileSync(path('www/contents.json'), JSON.stringify({ ...contents, files }));
  for (const name of ['assets/old.js', 'assets/mine.js', 'CNAME'])
    writeFileSync(path('www', name), '');

  expect(await site('--out', 'www')).toMatchObject({ status: 0 });
  expect(readdirSync(path('www')).sort().join(' ')).toBe(
    '.git CNAME assets contents.json index.html',
  );
  expect(readdirSync(path('www/assets')).filter((name) => /^(old|mine)\./.test(name))).toEqual([
    'mine.js',
  ]);
});

test('what is no site is left as it is, and a bad course writes nothing', async () => {
  mkdirSync(path('own'));
  const kept = {
    'own/index.html': strToU8('<h1>My course</h1>'),
    'own/marks.zip': zipSync({ 'index.html': strToU8('<h1>Marks</h1>') }),
    'own/bad.json': strToU8('{"title":"A","rounds":[{"lesson":"coordinator-crashd"}]}'),
  };
  for (const [name, bytes] of Object.entries(kept)) writeFileSync(path(name), bytes);

  for (const [args, cause] of [
    [['own'], 'holds other files'],
    [['own/marks.zip'], 'is not a site'],
    [['own/index.html'], 'it is a file'],
    [['own/a.zip', '--course', 'own/bad.json'], 'mean "coordinator-crashed"'],
  ]) {
    expect(await site('--out', ...args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  }
  expect(readdirSync(path('own'))).toHaveLength(3);
  for (const [name, bytes] of Object.entries(kept))
    expect([...readFileSync(path(name))]).toEqual([...bytes]);
});
