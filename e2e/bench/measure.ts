import { performance } from 'node:perf_hooks';
import { askProbe } from './ask-probe';
import type { Subject } from './subject';
import { FLAT_OUT, steadyPace } from './pace';
import { reportProfile } from './profile';
import { formatNumber, note } from './report';
import { median, percentile } from './statistics';

const WARM_UP_SECONDS = 4;
/** A process whose event loop is busy for more than this share of the time has no room to spare. */
const FULLY_BUSY = 0.9;

export interface Measurement {
  movesPerSecond: number;
  /** The server's, for each acknowledged move. */
  cpuMicros: number;
  consoleKbPerSecond: number;
  p50Ms: number;
  p99Ms: number;
  /** The share of the time in which the event loop was not waiting for something to do. */
  serverBusy: number;
  generatorBusy: number;
}

export interface Load {
  /** Undefined for saturation. */
  movesPerSecond?: number;
  /** The least that one measurement lasts. */
  seconds: number;
  repeats: number;
  /** Where to write a CPU profile of one more measurement, which counts for no figure. */
  profileDir?: string;
}

function nameOf(subject: Subject, { movesPerSecond }: Load): string {
  const pace = movesPerSecond ? `${formatNumber(movesPerSecond)} moves/s` : 'saturation';
  return `${subject.name}, ${formatNumber(subject.students)} students, ${pace}`;
}

async function measure(subject: Subject, { movesPerSecond, seconds }: Load): Promise<Measurement> {
  const before = await askProbe(subject.server, 'usage');
  const generatorBefore = performance.eventLoopUtilization();
  const consoleBefore = subject.consoleBytes?.() ?? 0;
  const startedAt = performance.now();
  const tookMs = await subject.play(
    movesPerSecond ? steadyPace(movesPerSecond) : FLAT_OUT,
    seconds,
  );
  const elapsedMs = performance.now() - startedAt;
  const generatorBusy = performance.eventLoopUtilization(generatorBefore).utilization;
  const after = await askProbe(subject.server, 'usage');
  return {
    movesPerSecond: (tookMs.length * 1000) / elapsedMs,
    cpuMicros: (after.cpuMicros - before.cpuMicros) / tookMs.length,
    consoleKbPerSecond: ((subject.consoleBytes?.() ?? 0) - consoleBefore) / elapsedMs,
    p50Ms: percentile(tookMs, 0.5),
    p99Ms: percentile(tookMs, 0.99),
    serverBusy: (after.busyMs - before.busyMs) / elapsedMs,
    generatorBusy,
  };
}

function describe(taken: Measurement): string {
  return [
    `${formatNumber(taken.movesPerSecond)} moves/s`,
    `${formatNumber(taken.cpuMicros)} µs CPU a move`,
    `p50 ${formatNumber(taken.p50Ms)} ms`,
    `p99 ${formatNumber(taken.p99Ms)} ms`,
    `server ${Math.round(100 * taken.serverBusy)}% busy`,
    `generator ${Math.round(100 * taken.generatorBusy)}%`,
  ].join(', ');
}

function medians(series: Measurement[]): Measurement {
  const of = (figure: keyof Measurement): number => median(series.map((taken) => taken[figure]));
  return {
    movesPerSecond: of('movesPerSecond'),
    cpuMicros: of('cpuMicros'),
    consoleKbPerSecond: of('consoleKbPerSecond'),
    p50Ms: of('p50Ms'),
    p99Ms: of('p99Ms'),
    serverBusy: of('serverBusy'),
    generatorBusy: of('generatorBusy'),
  };
}

/** Lets the compiler see the hot paths before anything is counted. */
export async function warmUp(...subjects: Subject[]): Promise<void> {
  for (const subject of subjects) await subject.play(FLAT_OUT, WARM_UP_SECONDS);
}

/** Measures the subjects in turn, again and again, and gives each one's medians. */
export async function interleave<const Subjects extends readonly Subject[]>(
  subjects: Subjects,
  load: Load,
): Promise<{ [Index in keyof Subjects]: Measurement }> {
  const entries = subjects.map((subject) => ({ subject, series: [] as Measurement[] }));
  for (let repeat = 0; repeat < load.repeats; repeat++) {
    // Back and forth, so that a machine that is getting slower favours nobody.
    for (const { subject, series } of repeat % 2 ? entries.toReversed() : entries) {
      const taken = await measure(subject, load);
      series.push(taken);
      note(`${nameOf(subject, load)}: ${describe(taken)}`);
    }
  }
  for (const subject of subjects) await profile(subject, load);
  return entries.map(({ series }) => medians(series)) as { [Index in keyof Subjects]: Measurement };
}

async function profile(subject: Subject, load: Load): Promise<void> {
  if (!load.profileDir) return;
  await askProbe(subject.server, 'startProfile');
  await measure(subject, load);
  reportProfile(
    await askProbe(subject.server, 'stopProfile'),
    nameOf(subject, load),
    load.profileDir,
  );
}

/** Why a measurement may say more about the load generator than about the server, if it may. */
export function doubtsAbout(subject: Subject, load: Load, taken: Measurement): string[] {
  const { movesPerSecond, serverBusy, generatorBusy } = taken;
  const doubts = [
    generatorBusy > FULLY_BUSY && 'the load generator was fully busy, and may be the limit',
    !load.movesPerSecond &&
      serverBusy < FULLY_BUSY &&
      `the server was only ${Math.round(100 * serverBusy)}% busy, so it can do more`,
    movesPerSecond < FULLY_BUSY * (load.movesPerSecond ?? 0) &&
      `only ${formatNumber(movesPerSecond)} moves/s were reached`,
  ];
  return doubts.filter(Boolean).map((doubt) => `${nameOf(subject, load)}: ${doubt}`);
}
