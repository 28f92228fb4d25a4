const EVERY_MS = 3_000;

/** Told what a command is doing, such as "judged 5,000 steps", as often as is convenient. */
export type Progress = (verb: string, count: number, noun: string) => void;

/** Says every few seconds how far the work on a file has come. Quick work prints nothing. */
export function progressOn(path: string): Progress {
  let saidAt = performance.now();
  return (verb, count, noun) => {
    if (performance.now() - saidAt < EVERY_MS) return;
    saidAt = performance.now();
    process.stderr.write(`${path}: ${verb} ${count.toLocaleString('en')} ${noun} so far\n`);
  };
}
