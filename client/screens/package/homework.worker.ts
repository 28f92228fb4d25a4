// The whole room lives here, so that no search holds up the page.
import type { Acknowledgement } from '../../../shared/protocol';
import type { Progress } from '../../../shared/site/progress';
import type { Standing } from '../../../shared/site/solo-homework';
import { SoloHomework } from '../../../shared/site/solo-homework';
import type { CourseFile } from '../../../shared/teaching/course/course';
import { fromCourseFile } from '../../../shared/teaching/course/course';

export type Request =
  { course: CourseFile; progress: Progress; visit: string } | { command: unknown };

/** Each request gets one, in order. */
export interface Answer extends Standing {
  acknowledgement: Acknowledgement;
}

let homework: SoloHomework;

function acknowledge(request: Request): Acknowledgement {
  if ('command' in request) return homework.send(request.command);
  homework = new SoloHomework(fromCourseFile(request.course), request.progress, request.visit);
  return { ok: true };
}

self.onmessage = ({ data }: MessageEvent<Request>) => {
  const answer: Answer = { acknowledgement: acknowledge(data), ...homework.standing() };
  // As over a socket, the page gets plain data.
  self.postMessage(JSON.stringify(answer));
};
