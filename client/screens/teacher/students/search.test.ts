import { expect, it } from 'vitest';
import { findStudents } from './search';

const students = [
  { name: 'Núñez, João', studentNumber: 'A-1042' },
  { name: '李' },
  { name: 'Ana (10)' },
  { name: 'Ana (2)' },
];

it.each([
  [' JOAO  nunez ', ['Núñez, João']],
  ['1042', ['Núñez, João']],
  ['李', ['李']],
  ['ana (', ['Ana (2)', 'Ana (10)']],
  ['zoe', []],
])('finds "%s" whatever the case, accents and order of words', (typed, names) => {
  expect(findStudents(students, typed, 'en').map(({ name }) => name)).toEqual(names);
});
