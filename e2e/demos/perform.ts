import type { Browser } from '@playwright/test';
import { chromium } from '@playwright/test';
import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { findProgram } from '../../scripts/programs';
import { launchOptions } from '../support/chromium';
import { watchForPageErrors } from '../support/page-errors';
import { startServer } from '../support/server';
import { Narrator } from './narrator';
import type { DemoOptions } from './options';
import { DemoRefused } from './options';
import type { Demo } from './show';
import { Show } from './show';
import { Pace } from './stage/pace';
import { record } from './stage/recorder';
import { Stage } from './stage/stage';

/** Plays a demo from beginning to end, with a server and browsers of its own. */
export async function perform(
  demo: Demo,
  options: DemoOptions,
  ownNarrator?: (pace: Pace, stage: Stage) => Narrator,
): Promise<void> {
  const { headless, language, seed, record: videoFile } = options;
  if (!headless) requireDisplay();
  const ffmpeg = videoFile && readyToRecord(videoFile);

  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  const pageErrors: string[] = [];
  watchForPageErrors(browser, pageErrors);
  const window = headless ? undefined : await openWindow();
  const pace = new Pace(options.speed, options.step ?? false);
  const seen = window ?? (ffmpeg || ownNarrator ? browser : undefined);
  const stage = seen && (await Stage.open(seen, { windowed: !headless }));
  stage?.onAdvancingKey(() => pace.keyPressed());
  const narrator = (stage && ownNarrator?.(pace, stage)) ?? new Narrator(language, pace, stage);
  const show = new Show({ browser, server, language, seed }, narrator, options);

  try {
    const save = stage && ffmpeg && (await record(stage, ffmpeg));
    if (!(await playsToTheEnd(demo(show), stage))) return;
    if (!save || !videoFile) return;
    console.error(`Encoding ${videoFile}…`);
    await save(videoFile);
  } finally {
    await show.close();
    await Promise.all([browser.close(), window?.close(), server.stop()]);
    for (const error of pageErrors) console.error(`Uncaught in ${error}`);
    if (pageErrors.length > 0) process.exitCode = 1;
  }
}

/** Closing the window is how a lecturer stops a demo. */
async function playsToTheEnd(playing: Promise<void>, stage: Stage | undefined): Promise<boolean> {
  const closed = new Promise<void>((resolve) => stage?.page.once('close', () => resolve()));
  await Promise.race([playing, closed]).catch((error: unknown) => {
    if (!stage?.page.isClosed()) throw error;
  });
  return !stage?.page.isClosed();
}

function openWindow(): Promise<Browser> {
  const options = launchOptions({ headless: false });
  return chromium.launch({ ...options, args: [...(options.args ?? []), '--start-maximized'] });
}

function requireDisplay(): void {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY) return;
  throw new DemoRefused(
    'There is no display to open a window on. Add --headless, and --record demo.webm for a video.',
  );
}

/** Returns the path of ffmpeg. Whatever would lose the video is found out before it is played. */
function readyToRecord(videoFile: string): string {
  const ffmpeg = findProgram('ffmpeg');
  if (!ffmpeg) {
    throw new DemoRefused(
      'Recording needs ffmpeg on PATH. Install it (apt-get install ffmpeg, or brew install ffmpeg), or leave out --record.',
    );
  }
  try {
    accessSync(dirname(videoFile), constants.W_OK);
  } catch {
    throw new DemoRefused(`${dirname(videoFile)} is not a folder that can be written to.`);
  }
  return ffmpeg;
}
