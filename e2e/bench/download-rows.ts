import type { Browser, Page, Request } from '@playwright/test';
import { chromium } from '@playwright/test';
import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { connect, createServer } from 'node:net';
import { starting } from '../../shared/model/scenario';
import { PHONE } from '../driver/classroom';
import { StudentPhone } from '../driver/student';
import { launchOptions } from '../support/chromium';
import type { RunningServer } from '../support/server';
import { CLASSROOM_HOST, startServer } from '../support/server';
import { closeAll, hostRoom, joinStudents } from '../support/socket-client';
import { TABLE_SIZE } from './subject';
import type { Figure } from './report';
import { formatNumber as n } from './report';
import type { Rows } from './rows';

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

/** Everyone starts, since a phone with nothing to answer goes on to fetch its questions. */
const SEATS = Array.from({ length: TABLE_SIZE }, (_, index) => index + 1);
const SCENARIO = { algorithm: 'bully', processes: SEATS, events: starting(SEATS) };

/** From an empty cache to the first input. */
async function weigh(
  browser: Browser,
  server: RunningServer,
  wayIn: WayIn,
): Promise<Pick<Figure, 'value' | 'detail'>> {
  const teacher = await hostRoom(server.url, { scenario: SCENARIO });
  const others = await joinStudents(teacher, TABLE_SIZE - 1);
  const meter = await startMeter(server);
  const page = await browser.newPage({ baseURL: meter.url, locale: 'en-US', viewport: PHONE });
  const requests: Request[] = [];
  page.on('requestfinished', (request) => requests.push(request));

  await wayIn(page, teacher.code);
  await page.getByLabel('Name', { exact: true }).fill('Ana');
  await page.getByRole('button', { name: 'Join', exact: true }).click();
  await teacher.sees('the phone has joined', ({ students }) => students.length === TABLE_SIZE);
  await teacher.start();
  await new StudentPhone(page).inputHeading.waitFor();
  const kb = meter.stop() / 1000;
  let filesKb = 0;
  for (const request of requests) {
    // What came from the cache has a negative size.
    filesKb += Math.max(0, (await request.sizes()).responseBodySize) / 1000;
  }

  await page.close();
  closeAll(teacher, ...others);
  return { value: kb, detail: `${n(filesKb)} kB files, ${n(kb - filesKb)} kB headers and socket` };
}

export async function download(): Promise<Rows> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  const figure = async (key: string, way: string, wayIn: WayIn): Promise<Figure> => ({
    key,
    label: `A phone's download before it can play, ${way}`,
    ...(await weigh(browser, server, wayIn)),
    unit: ' kB',
    target: { under: 110 },
  });
  const figures = [
    await figure('downloadByLinkKb', 'by link', byLink),
    await figure('downloadThroughHomeKb', 'through the home page', throughHome),
  ];
  await browser.close();
  await server.stop();
  return { figures };
}
