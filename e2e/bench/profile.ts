import { mkdirSync, writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { basename, join } from 'node:path';
import { note } from './report';

const FUNCTIONS_SHOWN = 15;

/** Saves a profile for Chrome's developer tools, and names the functions that took the most time. */
export function reportProfile(profile: Profiler.Profile, name: string, folder: string): void {
  const file = join(folder, `${name.replace(/(?<=\d),/g, '').replace(/\W+/g, '-')}.cpuprofile`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(profile));

  const samples = new Map<string, number>();
  let total = 0;
  for (const { callFrame, hitCount = 0 } of profile.nodes) {
    const { functionName, url, lineNumber } = callFrame;
    if (functionName === '(idle)') continue;
    const place = `${functionName || '(anonymous)'} ${url && `${basename(url)}:${lineNumber + 1}`}`;
    samples.set(place, (samples.get(place) ?? 0) + hitCount);
    total += hitCount;
  }

  note(`${file}, own share of the busy time:`);
  for (const [place, count] of [...samples].sort((a, b) => b[1] - a[1]).slice(0, FUNCTIONS_SHOWN)) {
    note(`${((100 * count) / total).toFixed(1).padStart(6)}%  ${place}`);
  }
}
