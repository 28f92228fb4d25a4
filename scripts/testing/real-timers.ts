import { afterAll, vi } from 'vitest';

// The next file runs in the same worker, and would inherit a stopped clock.
afterAll(() => void vi.useRealTimers());
