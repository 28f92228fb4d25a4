import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/support/chromium';
import { WORKERS } from './scripts/workers';

// The timeouts guard against hangs: they are far above what a test needs on a busy machine.
export default defineConfig({
  testDir: 'e2e/specs',
  timeout: 300_000,
  expect: { timeout: 45_000 },
  retries: 0,
  fullyParallel: true,
  workers: WORKERS,
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    locale: 'en-US',
    // Without a GPU, every frame of an animation is dear. A test of motion turns it back on.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 60_000,
    navigationTimeout: 60_000,
    screenshot: 'only-on-failure',
  },
});
