import type { Browser, Page } from '@playwright/test';
import { chromium } from '@playwright/test';
import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { connect, createServer } from 'node:net';
import { launchOptions } from '../support/chromium';
import { BULLY_LESSON } from '../support/plans';
import type { RunningServer } from '../support/server';
import { CLASSROOM_HOST, startServer } from '../support/server';
import { closeAll, hostRoom, joinStudents } from '../support/socket-client';
import { TABLE_SIZE } from './hall';
import type { Figure } from './report';
import type { Rows } from './server-rows';

type WayIn = (page: Page, code: string) => Promise<unknown>;

const byLink: WayIn = (page, code) => page.goto(`join/${code}`);

const throughHome: WayIn = async (page, code) => {
  await page.goto('');
  await page.getByLabel('Room code').fill(code);
  await page.keyboard.press('Enter');
};

/** Passes connections on to the server, and counts every byte that comes back. */
async function startMeter(server: RunningServer): Promise<{ url: string; stop(): number }> {
  const upstreams: Socket[] = [];
  const meter = createServer((phone) => {
    const upstream = connect(Number(new URL(server.url).port), '127.0.0.1');
    upstreams.push(upstream);
    phone.pipe(upstream).pipe(phone);
    phone.on('error', () => upstream.destroy());
    upstream.on('error', () => phone.destroy());
  });
  await once(meter.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://${CLASSROOM_HOST}:${(meter.address() as AddressInfo).port}/`,
    stop() {
      meter.close();
      return upstreams.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
    },
  };
}

/** From an empty cache to a seat in a running round. */
async function kbToPlay(browser: Browser, server: RunningServer, wayIn: WayIn): Promise<number> {
  const teacher = await hostRoom(server.url, BULLY_LESSON);
  const others = await joinStudents(teacher, TABLE_SIZE - 1);
  const meter = await startMeter(server);
  const viewport = { width: 360, height: 740 };
  const page = await browser.newPage({ baseURL: meter.url, locale: 'en-US', viewport });

  await wayIn(page, teacher.code);
  await page.getByLabel('Name', { exact: true }).fill('Ana');
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await teacher.sees('the phone has joined', ({ students }) => students.length === TABLE_SIZE);
  await teacher.start();
  await page.getByRole('heading', { name: /You are P\d/ }).waitFor();
  await page.waitForLoadState('networkidle');

  await page.close();
  closeAll(teacher, ...others);
  return meter.stop() / 1000;
}

export async function download(): Promise<Rows> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  const figure = async (key: string, way: string, wayIn: WayIn): Promise<Figure> => ({
    key,
    label: `A phone's download before it can play, ${way}`,
    value: await kbToPlay(browser, server, wayIn),
    unit: ' kB',
    target: { under: 80 },
  });
  const figures = [
    await figure('downloadByLinkKb', 'by link', byLink),
    await figure('downloadThroughHomeKb', 'through the home page', throughHome),
  ];
  await browser.close();
  await server.stop();
  return { figures };
}
