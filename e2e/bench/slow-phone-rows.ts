import type { Browser, Page } from '@playwright/test';
import { chromium } from '@playwright/test';
import { ROOM_LIMITS } from '../../shared/protocol';
import { PHONE } from '../driver/classroom';
import { Debrief } from '../driver/debrief';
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

/** With an empty cache. */
async function openSlowPhone(browser: Browser, baseURL: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, locale: 'en-US', viewport: PHONE });
  page.setDefaultTimeout(120_000);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_3G);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** By the page's own clock, from the start of navigation. */
async function msUntilShown(page: Page, path: string, selector: string): Promise<number> {
  await page.goto(path, { waitUntil: 'commit' });
  const shownAt = await page.waitForFunction(
    (wanted) => document.querySelector(wanted) && performance.now(),
    selector,
  );
  return Number(await shownAt.jsonValue());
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
  const teacher = await hostRoom(server.url, BULLY_LESSON, { seating: 'seminar' });

  const joining = await openSlowPhone(browser, server.browserUrl);
  const formMs = await msUntilShown(joining, `join/${teacher.code}`, 'form input');
  await joining.close();

  await teacher.start({ scenario });
  await teacher.must({ type: 'finish' });
  const [table] = (await teacher.roundOver()).tables;
  const page = await openSlowPhone(browser, server.browserUrl);
  const replayMs = await msUntilShown(page, `run/${teacher.code}/${table?.run}`, '[type=range]');
  const steps = await stepTimes(new Debrief(page));

  teacher.close();
  await browser.close();
  await server.stop();
  const typical = `median ${n(median(steps))} ms`;
  return {
    figures: [
      figure('slowPhoneJoinMs', 'the join form appears', formMs, 4_500),
      figure('slowPhoneReplayMs', `a ${seats}-seat replay opens, by link`, replayMs, 5_000),
      figure('slowPhoneStepMs', 'its slowest step', Math.max(...steps), 350, typical),
    ],
  };
}
