import { expect, it } from 'vitest';
import { cleanLink } from './clean-link';

const SITE = 'http://10.0.0.7:3000/cs/';

it.each(['.', ')', '%', ').', '%22', '>', '”', '。', '%20', '%E2%80%8B', '*', '%2'])(
  'drops %s from the end of any link',
  (stray) => {
    for (const link of ['join/KMTR7', 'teach/KMTR7#a_b-', 'run/KMTR7/x-_', 'explore', '']) {
      expect(cleanLink(SITE + link + stray)).toBe(SITE + link);
    }
  },
);

it.each([
  ['teach/KMTR7%23secret', 'teach/KMTR7#secret'],
  ['projector/KMTR7%2523secret.', 'projector/KMTR7#secret'],
  ['explore?a=1&amp;b=2&amp;amp;c=3&amp%3Bd=4', 'explore?a=1&b=2&c=3&d=4'],
  ['join/KMTR7.?utm_source=chat', 'join/KMTR7?utm_source=chat'],
  ['explore?events=start:3@0,crash:4@2', 'explore?events=start:3@0,crash:4@2'],
])('reads %s as %s', (arrived, meant) => expect(cleanLink(SITE + arrived)).toBe(SITE + meant));
