import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Stage } from './stage';
import { FRAMES_A_SECOND, STAGE_SIZE } from './stage';

const SIZE = `${STAGE_SIZE.width}:${STAGE_SIZE.height}`;

/** A window may have any shape, and a video has one. */
const FIT = `scale=${SIZE}:force_original_aspect_ratio=decrease,pad=${SIZE}:-1:-1:0xd9dce4,fps=${FRAMES_A_SECOND}`;
const ENCODING = '-c:v libvpx -b:v 4M -crf 10 -deadline realtime -cpu-used 8 -pix_fmt yuv420p';

/** Films the stage. Encoding waits for the end, so that it takes no processor from the game. */
export async function record(
  stage: Stage,
  ffmpeg: string,
): Promise<(videoFile: string) => Promise<void>> {
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-frames-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const times: number[] = [];
  await stage.page.screencast.start({
    size: STAGE_SIZE,
    quality: 90,
    fps: FRAMES_A_SECOND,
    onFrame({ data }) {
      if (!stage.hasBegun) return;
      writeFileSync(join(folder, `${times.length}.jpg`), data);
      times.push(performance.now());
    },
  });

  return async (videoFile) => {
    await stage.page.screencast.stop();
    const end = performance.now();
    const frames = times.map((time, index) => {
      return `file ${index}.jpg\nduration ${((times[index + 1] ?? end) - time) / 1000}`;
    });
    // ffmpeg holds a frame for its duration only if another follows.
    const list = join(folder, 'frames.txt');
    writeFileSync(list, [...frames, `file ${times.length - 1}.jpg`].join('\n'));
    const input = ['-loglevel', 'error', '-y', '-f', 'concat', '-i', list];
    const output = ['-vf', FIT, ...ENCODING.split(' '), resolve(videoFile)];
    await promisify(execFile)(ffmpeg, [...input, ...output]);
  };
}
