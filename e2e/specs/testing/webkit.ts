import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { requireProgram } from '../../../scripts/programs';
import { freePort } from '../../support/service';
import { until } from '../../support/until';

/** Runs in the page, and finds the last match. An element's name is its label, or else its text. */
function findInPage(selector, pattern) {
  const nameOf = (element) =>
    element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).innerText ?? '';
  return [...document.querySelectorAll(selector)].findLast(
    (element) =>
      element.getClientRects().length > 0 &&
      !element.matches(':disabled, [aria-disabled=true]') &&
      new RegExp(pattern).test(nameOf(element).replace(/\s+/g, ' ').trim()),
  );
}

/** Runs in the page, and gives its uncaught errors since the last call. The first call starts listening. */
function takeErrors() {
  if (!window.uncaught) {
    window.uncaught = [];
    addEventListener('error', ({ message }) => window.uncaught.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.uncaught.push(`${reason}`));
  }
  return window.uncaught.splice(0);
}

/** A window of WebKit, worked through the W3C's WebDriver protocol. */
class WebKitWindow {
  constructor(private readonly sessionUrl) {}

  call(method, path, body?) {
    return request(method, `${this.sessionUrl}${path}`, body);
  }

  /** WebDriver reports no errors, and runs no script before a page has loaded. */
  async expectNoErrors() {
    expect(await this.evaluate(takeErrors), 'uncaught errors in the page').toEqual([]);
  }

  /** Without a URL, it reloads. */
  async goto(url?) {
    await this.expectNoErrors();
    await this.call('POST', url ? '/url' : '/refresh', { url });
    await this.expectNoErrors();
  }

  evaluate(script, ...args) {
    return this.call('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** Waits for an element that is shown and enabled, and gives its path. */
  async find(selector, name = /(?:)/) {
    const element = await until(`WebKit shows ${selector} ${name}`, () =>
      this.evaluate(findInPage, selector, name.source),
    );
    return `/element/${Object.values(element)[0]}`;
  }

  async tap(name) {
    await this.call('POST', `${await this.find('button', name)}/click`, {});
  }

  async type(name, text) {
    await this.call('POST', `${await this.find('input', name)}/value`, { text });
  }

  async screenshot() {
    return Buffer.from(await this.call('GET', '/screenshot'), 'base64');
  }
}

async function request(method, url, body?) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver, ${url}: ${value.error}. ${value.message}`);
  return value;
}

/** A fixture: Debian's WebKit, on a display of its own. Playwright's own needs a download. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
export async function webKit({}, use, testInfo) {
  const xvfb = requireProgram('Xvfb', { debianPackage: 'xvfb' });
  const webDriver = requireProgram('WebKitWebDriver', { debianPackage: 'webkit2gtk-driver' });
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;

  const display = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [displayNumber] = await once(display.stdout, 'data');
  const driver = spawn(webDriver, ['--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(displayNumber)}`, GDK_BACKEND: 'x11' },
    stdio: 'ignore',
  });
  try {
    await until('WebDriver listens', () => request('GET', `${url}/status`).catch(() => false));
    const { sessionId } = await request('POST', `${url}/session`, { capabilities: {} });
    const window = new WebKitWindow(`${url}/session/${sessionId}`);
    await use(window);
    if (testInfo.status !== testInfo.expectedStatus) {
      await writeFile(testInfo.outputPath('webkit.png'), await window.screenshot());
    }
    await window.expectNoErrors().finally(() => window.call('DELETE', ''));
  } finally {
    driver.kill();
    display.kill();
  }
}
