import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { forgottenOk } from '../referee/testing/stories';
import { COLOURS } from './file';
import { diagramOnPaper, networkOnPaper } from './paper';

const print = { label: 'Ana’s <b>"set-up"</b>', language: 'es' };
const textsIn = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

test('paper is black and white, stands by itself, and keeps a label as text', () => {
  const edges = [
    [1, 2],
    [2, 3],
  ];
  const network = networkOnPaper(
    algorithmNamed('echo'),
    { algorithm: 'echo', processes: [1, 2, 3], edges },
    print,
  );
  expect(textsIn(network)).toEqual(['P1', 'P2', 'P3']);
  for (const svg of [network, diagramOnPaper(forgottenOk(), print)]) {
    expect(svg).not.toMatch(/var\(|class=|NaN|undefined|<b>/);
    for (const [, colour] of svg.matchAll(/"#(\w+)"/g)) expect(colour).toMatch(/^(..)\1\1$/);
  }
});

test('a blank diagram has the lanes and nothing of the run', () => {
  const [blank, filled] = [true, false].map((blank) =>
    diagramOnPaper(forgottenOk(), { ...print, blank }),
  );
  expect(textsIn(blank).slice(0, 5)).toEqual(['P5', 'P4', 'P3', 'P2', 'P1']);
  expect(blank).not.toMatch(/<circle|t=\d/);
  expect(textsIn(filled)).toEqual(expect.arrayContaining(['error', 'no enviado', 't=2']));
});

test('a saved picture has the light theme’s colours', () => {
  const [light] = readFileSync('client/styles/theme.css', 'utf8').split('@media');
  for (const [name, colour] of Object.entries(COLOURS))
    expect(light).toContain(`--${name}: ${colour};`);
});
