import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchOptions } from '../support/chromium';
import { ringleaderIn } from '../support/command';
import { ProgramPage } from '../support/program-page';
import { startServer } from '../support/server';
import { BUGGY, BULLY, ENDLESS_LOOP, VARIANTS } from '../support/student-programs';
import { formatNumber as n } from './report';
import type { Options, Rows } from './rows';
import { median, msToDo } from './statistics';

const SUBMISSIONS = 100;

async function msFor(work: () => Promise<unknown>, repeats = 1): Promise<number> {
  const times: number[] = [];
  while (times.length < repeats) times.push(await msToDo(work));
  return median(times);
}

function requirePassed(told: string): void {
  if (!/8 levels passed/.test(told)) throw new Error(`A right Bully was told: ${told}`);
}

async function commandMs(repeats: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-bench-'));
  writeFileSync(join(folder, 'bully.py'), BULLY);
  const run = async (): Promise<void> =>
    requirePassed((await ringleaderIn(folder, 'test', 'bully', 'bully.py')).stdout);
  return msFor(run, repeats).finally(() => rmSync(folder, { recursive: true }));
}

/** One endless loop; of the others, half are Bully's variants and half have a usual bug. */
function classOf(size: number): [string, string][] {
  const sorts = [VARIANTS, BUGGY].map((all) => all.filter(({ task }) => task === 'bully'));
  return Array.from({ length: size }, (_, index) => {
    const sort = sorts[index % 2] ?? [];
    const program = index === 0 ? ENDLESS_LOOP : sort[Math.floor(index / 2) % sort.length];
    return [`Student ${index + 1}`, program?.source ?? ''];
  });
}

export async function programs({ repeats = 3, scale }: Options): Promise<Rows> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  const tab = await browser.newPage({ baseURL: server.browserUrl, locale: 'en-US' });
  tab.setDefaultTimeout(120_000);
  const page = new ProgramPage(tab);
  const startMs = await msFor(() => page.open('bully'));
  await page.write(BULLY);
  const pageMs = await msFor(async () => requirePassed(await page.run()), repeats);
  const size = Math.round(SUBMISSIONS * scale);
  const markingMs = await msFor(() => page.mark(classOf(size)));
  await browser.close();
  await server.stop();

  return {
    figures: [
      {
        key: 'programPageMs',
        label: 'A program: all Bully levels in the page, once Python has started',
        value: pageMs,
        unit: ' ms',
        target: { under: 3000 },
        detail: `the page and Python start in ${n(startMs)} ms`,
      },
      {
        key: 'programCommandMs',
        label: 'A program: all Bully levels by the command, in Python',
        value: await commandMs(repeats),
        unit: ' ms',
        target: { under: 5000 },
      },
      {
        key: 'programMarkingMinutes',
        label: `Marking ${size} Bully programs`,
        value: markingMs / 60_000,
        unit: ' min',
        target: { under: 10 },
        detail: 'half with a usual bug, and one endless loop',
      },
    ],
  };
}
