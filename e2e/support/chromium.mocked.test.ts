import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { chromiumPath } from './chromium';

const playwright = vi.hoisted(() => ({ own: '' }));
vi.mock('@playwright/test', () => ({ chromium: { executablePath: () => playwright.own } }));
vi.mock('node:child_process', () => ({ spawnSync: vi.fn() }));

let folder;

function addProgram(name) {
  writeFileSync(join(folder, name), '', { mode: 0o755 });
  return join(folder, name);
}

/** Lets the command that has this among its arguments produce the program. */
function installs(argument, name) {
  vi.mocked(spawnSync).mockImplementation((_command, args) => {
    if (args.includes(argument)) addProgram(name);
  });
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'ringleader-path-'));
  playwright.own = join(folder, 'playwrights-own');
  vi.stubEnv('PATH', folder);
  vi.stubEnv('RINGLEADER_CHROMIUM', '');
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.mocked(spawnSync).mockReset();
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

test("prefers the setting to PATH, and PATH to Playwright's own", () => {
  addProgram('playwrights-own');
  mkdirSync(join(folder, 'chromium'));
  expect(chromiumPath()).toBe(playwright.own);
  const onPath = addProgram('google-chrome');
  expect(chromiumPath()).toBe(onPath);
  vi.stubEnv('RINGLEADER_CHROMIUM', addProgram('mine'));
  expect(chromiumPath()).toBe(join(folder, 'mine'));
  expect(spawnSync).not.toHaveBeenCalled();
});

test('prefers the headless shell, but only where no window is wanted', () => {
  const [whole, shell] = ['chromium', 'chromium-headless-shell'].map(addProgram);
  expect([chromiumPath(), chromiumPath({ headless: true })]).toEqual([whole, shell]);
});

test('names a setting that leads nowhere', () => {
  addProgram('chromium');
  vi.stubEnv('RINGLEADER_CHROMIUM', '/no/such/browser');
  expect(chromiumPath).toThrow('RINGLEADER_CHROMIUM is "/no/such/browser"');
});

test("gets Playwright's download when there is none", () => {
  installs('--no-shell', 'playwrights-own');
  expect(chromiumPath()).toBe(playwright.own);
});

test("gets Debian's package when the download fails, but only as root", () => {
  addProgram('apt-get');
  installs('--no-install-recommends', 'chromium');
  const getuid = vi.spyOn(process, 'getuid').mockReturnValue(1000);
  expect(chromiumPath).toThrow(/npx playwright install chromium.*apt-get.*RINGLEADER_CHROMIUM/);
  getuid.mockReturnValue(0);
  expect(chromiumPath()).toBe(join(folder, 'chromium'));
});
