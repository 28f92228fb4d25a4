import { algorithmNamed } from '../../shared/algorithms';
import { expect, test } from './testing';

test.use({ viewport: { width: 360, height: 640 } });

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const EDGES = upTo(5).flatMap((a) => upTo(a - 1).map((b) => [a, b]));

/** Runs in the page. The names of the processes in the picture are counted apart. */
function measure() {
  const picture = document.querySelector('[aria-label=Processes]');
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = { words: 0, names: 0 };
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.checkVisibility() || parentElement.closest('.visually-hidden')) continue;
    const words = data.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word));
    found[picture.contains(parentElement) ? 'names' : 'words'] += words.length;
  }
  const controls = document.querySelectorAll('button, a, input, select').length;
  return { ...found, controls, scrolls: document.documentElement.scrollHeight > innerHeight };
}

test('before the first tap, a phone shows about 10 controls and 30 words', async ({
  page,
  phone,
  host,
}) => {
  const games = [
    ['bully', 6, 30],
    ['bully', 30, 30],
    ['bully-clusters', 9, 30],
    ['ring-chang-roberts', 6, 30],
    ['ring-list', 6, 30],
    ['hirschberg-sinclair', 6, 35],
    ['echo', 5, 30, { edges: EDGES }],
    ['raft', 5, 37],
  ];
  for (const [algorithm, size, mostWords, more] of games) {
    const scenario = { algorithm, processes: upTo(size), events: [{ at: 0, start: 1 }], ...more };
    const teacher = await host({ scenario }, { botPaceMs: 0, seminar: true });
    await phone.join(`join/${teacher.code}`, { name: 'Ana' });
    await teacher.start();
    const { type } = await phone.nextInput(algorithmNamed(algorithm));
    const shown = await page.evaluate(measure);
    console.log(`${algorithm}, ${size} processes, on a ${type}: ${JSON.stringify(shown)}`);
    expect.soft(shown.controls, algorithm).toBeLessThanOrEqual(10);
    expect.soft(shown.words, algorithm).toBeLessThanOrEqual(mostWords);
    expect.soft(shown.scrolls, algorithm).toBe(false);
  }
});
