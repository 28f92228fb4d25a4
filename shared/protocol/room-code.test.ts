import { expect, it } from 'vitest';
import { normalizeCode } from './room-code';

it.each([
  ' k m-t r7 ',
  'ＫＭＴＲ７',
  '“KMTR7”.',
  'KMTR7%',
  'KMTR7\u3164',
  'km%20tr7',
  '10.0.0.7:3000/join/kmtr7',
  'Go to <https://example.edu/run/game/join/KMTR7/?from=mail>, please',
  'https://example.edu/projector/KMTR7%23secret',
])('finds the code in %s', (typed) => expect(normalizeCode(typed)).toBe('KMTR7'));
