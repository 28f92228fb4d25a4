import { expect, test } from 'vitest';
import { KILLS, soak } from './soak';

const SEED = 1;

test(`the short soak loses and doubles nothing (seed ${SEED})`, { timeout: 400_000 }, async () => {
  const report = await soak(SEED, KILLS.short);
  expect(report.problems).toEqual([]);
  expect(report.repeats).toBeGreaterThan(0);
  expect(report.echoes).toBeGreaterThan(0);
});
