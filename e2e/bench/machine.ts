import {
  closeSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  rmSync,
  statfsSync,
  writeSync,
} from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatNumber } from './report';
import { median } from './statistics';

const SYNCS = 50;
const PAGE = Buffer.alloc(4096);
const LINUX_TMPFS = 0x01021994;

/** Where the servers keep their data. No acknowledgement can come faster than this. */
function describeDisk(): string {
  if (statfsSync(tmpdir()).type === LINUX_TMPFS) {
    return `NO DISK: ${tmpdir()} is in memory, which flatters every figure; set TMPDIR`;
  }
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-bench-'));
  const file = openSync(join(folder, 'page'), 'w');
  const times = Array.from({ length: SYNCS }, () => {
    const startedAt = performance.now();
    writeSync(file, PAGE, 0, PAGE.length, 0);
    fsyncSync(file);
    return performance.now() - startedAt;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return `fsync ${formatNumber(median(times))} ms`;
}

export function describeMachine(): string {
  return [
    `${cpus().length} × ${cpus()[0]?.model}`,
    `Node ${process.version}`,
    `load average ${loadavg()[0]?.toFixed(1)} at the start`,
    describeDisk(),
  ].join(', ');
}
