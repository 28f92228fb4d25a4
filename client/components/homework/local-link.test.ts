import { expect, test } from 'vitest';
import { isLocalLink } from './local-link';

test.each([
  '192.168.1.20:3000',
  '10.0.0.7',
  '172.31.0.2',
  'localhost',
  '[::1]',
  '[fd12::1]',
  'ana.local',
])('%s is out of reach from home', (host) =>
  expect(isLocalLink(`http://${host}/join/KMTR7`)).toBe(true),
);

test.each([
  'ringleader.example.edu',
  '10.example.edu',
  '172.32.0.2',
  '203.0.113.9',
  '[2001:db8::1]',
])('%s may be within reach', (host) =>
  expect(isLocalLink(`https://${host}/join/KMTR7`)).toBe(false),
);
