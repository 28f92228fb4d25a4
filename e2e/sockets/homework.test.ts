import { test } from 'vitest';
import { rushHomework } from '../support/homework-rush';
import { testServer } from './testing/classroom';

test('20 students do their homework at once, and a kill -9 loses nothing', async () => {
  await rushHomework(await testServer(), 20);
});
