import { defineConfig } from 'vitest/config';
import { WORKERS } from './scripts/workers.ts';

const FOLDERS = '{shared,server,client,e2e,scripts}';
const MOCKED = `${FOLDERS}/**/*.mocked.test.ts`;

export default defineConfig({
  test: {
    maxWorkers: WORKERS,
    // A guard against hangs, far above what any test needs on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: 'scripts/testing/real-timers.ts',
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // A worker loads each module once for all its files. Only a file that mocks one needs its own.
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: [MOCKED],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocked', include: [MOCKED] } },
    ],
  },
});
