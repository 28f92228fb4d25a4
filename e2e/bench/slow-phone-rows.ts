import type { Browser, Page } from '@playwright/test';
import { chromium } from '@playwright/test';
import { ROOM_LIMITS } from '../../shared/protocol';
import { PHONE } from '../driver/classroom';
import { Debrief } from '../driver/debrief';
import { StudentPhone } from '../driver/student';
import { NAMES } from '../driver/student-names';
import { launchOptions } from '../support/chromium';
import { BULLY_LESSON } from '../support/plans';
import { startServer } from '../support/server';
import { hostRoom } from '../support/socket-client';
import type { Figure } from './report';
import { formatNumber as n } from './report';
import type { Rows } from './rows';
import { median } from './statistics';

const CPU_SLOWDOWN = 6;
/** Chrome's "Slow 3G". Throughput is in bytes a second. */
const SLOW_3G = {
  offline: false,
  latency: 2_000,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};
const STEPS = 12;
const SCRUBBER = '[type=range]';

/** With an empty cache. */
async function openPhone(browser: Browser, baseURL: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, locale: 'en-US', viewport: PHONE });
  page.setDefaultTimeout(120_000);
  return page;
}

async function slowDown(page: Page): Promise<Page> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_3G);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

async function msUntilShown(
  page: Page,
  selector: string,
  act: () => Promise<unknown>,
): Promise<number> {
  const startedAt = performance.now();
  await act();
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector);
  return performance.now() - startedAt;
}

/** From the tap until its frame has been drawn, at positions spread over the run. */
async function stepTimes(debrief: Debrief): Promise<number[]> {
  const [times, length] = [[] as number[], await debrief.length()];
  for (let step = 0; step < STEPS; step++) {
    await debrief.seek(Math.floor((step * length) / STEPS));
    const ms = await debrief.button('Next step').evaluate(async (button: HTMLElement) => {
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      const startedAt = performance.now();
      button.click();
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return performance.now() - startedAt;
    });
    times.push(ms);
  }
  return times;
}

function figure(key: string, what: string, value: number, under: number, detail?: string): Figure {
  return { key, label: `A slow phone: ${what}`, value, unit: ' ms', target: { under }, detail };
}

export async function slowPhone(): Promise<Rows> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  const seats = ROOM_LIMITS.seminarSize;
  const processes = Array.from({ length: seats + 1 }, (_, index) => index + 1);
  const events = [{ at: 0, start: 1 }];
  const scenario = { algorithm: 'bully', processes, down: [seats + 1], events };
  const teacher = await hostRoom(server.url, BULLY_LESSON, { seminar: true });

  const open = (): Promise<Page> => openPhone(browser, server.browserUrl);
  async function msToLoad(path: string, selector: string): Promise<number> {
    const page = await slowDown(await open());
    const ms = await msUntilShown(page, selector, () => page.goto(path, { waitUntil: 'commit' }));
    await page.close();
    return ms;
  }
  const formMs = await msToLoad(`join/${teacher.code}`, 'form input');

  // This phone is slow from the start of the round, and its student taps as soon as they can.
  const page = await open();
  await new StudentPhone(page).join(`join/${teacher.code}`, { name: 'Ana' });
  await slowDown(page);
  await teacher.start({ scenario });
  await teacher.must({ type: 'finish' });
  const [table] = (await teacher.roundOver()).tables;
  const openReplay = page.getByRole('button', { name: NAMES.openReplay });
  await openReplay.waitFor();
  const replayMs = await msUntilShown(page, SCRUBBER, () => openReplay.dispatchEvent('click'));
  const steps = await stepTimes(new Debrief(page));
  const linkMs = await msToLoad(`run/${teacher.code}/${table?.run}`, SCRUBBER);

  teacher.close();
  await browser.close();
  await server.stop();
  const typical = `median ${n(median(steps))} ms`;
  return {
    figures: [
      figure('slowPhoneJoinMs', 'the join form appears', formMs, 4_500),
      figure('slowPhoneReplayMs', `a ${seats}-seat replay opens after the round`, replayMs, 5_000),
      figure('slowPhoneReplayLinkMs', 'that replay opens by link', linkMs, 10_000),
      figure('slowPhoneStepMs', 'its slowest step', Math.max(...steps), 350, typical),
    ],
  };
}
