import { expect, it, onTestFinished, vi } from 'vitest';
import { progressOn } from './progress';

it('reports long work every three seconds, and quick work never', () => {
  vi.useFakeTimers();
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => (vi.useRealTimers(), write.mockRestore()));
  const progress = progressOn('big.json');
  for (let second = 0; second < 7; second++) {
    progress('judged', second * 1_000, 'steps');
    vi.advanceTimersByTime(1_000);
  }
  expect(write.mock.calls.flat()).toEqual([
    'big.json: judged 3,000 steps so far\n',
    'big.json: judged 6,000 steps so far\n',
  ]);
});
