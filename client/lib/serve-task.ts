export type Report<Progress, Result> = { progress: Progress } | { result: Result };

/** More reports than this would only keep the page busy drawing. */
const REPORT_EVERY_MS = 100;

/** The worker's side of `Background`. The work may report as often as it likes. */
export function serveTask<Request, Progress, Result>(
  work: (request: Request, report: (progress: Progress) => void) => Result,
): void {
  const send = (report: Report<Progress, Result>): void => self.postMessage(report);

  self.onmessage = ({ data }: MessageEvent<Request>) => {
    let reportedAt = -Infinity;
    const result = work(data, (progress) => {
      if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      send({ progress });
    });
    send({ result });
  };
}
