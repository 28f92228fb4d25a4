import type { LaunchOptions } from '@playwright/test';
import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findProgram, isProgram, requireProgram } from '../../scripts/programs';
import { CLASSROOM_HOST } from './server';

const SETTING = 'RINGLEADER_CHROMIUM';
const NAMES_ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** Chromium without windows, tabs or toolbars, which opens a page with far less work. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const DOWNLOAD_TIMEOUT_MS = 180_000;

function fromSetting(): string | undefined {
  const setting = process.env[SETTING];
  if (!setting) return undefined;
  const path = isProgram(setting) ? setting : findProgram(setting);
  if (!path) throw new Error(`${SETTING} is "${setting}", which is not a program.`);
  return path;
}

function playwrightsOwn(): string | undefined {
  const path = chromium.executablePath();
  return isProgram(path) ? path : undefined;
}

function downloaded(): string | undefined {
  console.error("No Chromium was found. Trying Playwright's download…");
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  spawnSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], {
    stdio: ['ignore', 'ignore', 'inherit'],
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  return playwrightsOwn();
}

/** Finds a Chromium, or gets one, or throws an error that says what to install. */
export function chromiumPath({ headless = false } = {}): string {
  const lighter = headless ? [HEADLESS_SHELL] : [];
  return (
    fromSetting() ??
    findProgram(...lighter, ...NAMES_ON_PATH) ??
    playwrightsOwn() ??
    downloaded() ??
    requireProgram(headless ? HEADLESS_SHELL : 'chromium', {
      advice:
        'Run "npx playwright install chromium", or install it (on Debian: apt-get install chromium), ' +
        `or set ${SETTING} to the path of a Chromium or Chrome.`,
    })
  );
}

/** For `chromium.launch`. The browser reaches the classroom's host and loopback, and nothing else. */
export function launchOptions({ headless = true } = {}): LaunchOptions {
  return {
    executablePath: chromiumPath({ headless }),
    headless,
    args: [
      `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--disable-quic',
      ...(headless ? ['--disable-gpu'] : []),
    ],
  };
}
