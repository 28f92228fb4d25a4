import { algorithmNamed } from '../../../shared/algorithms';
import { InvalidFile } from '../../../shared/model/problems';
import { idsUpTo } from '../../../shared/model/scenario';
import type { CourseFile } from '../../../shared/teaching/course/course';
import { toCourseFile } from '../../../shared/teaching/course/course';
import { titleOf } from '../../../shared/teaching/course/ready';
import { parseCourse } from '../../../shared/teaching/course/schema';
import { countGivenUp, versionOf, worksheetOf } from '../../../shared/teaching/worksheet';
import { serveTask } from '../../lib/serve-task';
import type { WorksheetRequest, WorksheetResult } from './request';

function courseFor({ source, versions, language }: WorksheetRequest): CourseFile {
  // A room that was opened on one round has no title, and a file must.
  if ('course' in source) {
    return toCourseFile({ ...source.course, title: titleOf(source.course)[language] });
  }
  const { scenario } = source;
  const title = algorithmNamed(scenario.algorithm).family.label[language];
  return { title, rounds: [{ scenario, vary: versions > 1 }] };
}

serveTask((request: WorksheetRequest, onProgress: (share: number) => void): WorksheetResult => {
  const { seed, language } = request;
  try {
    const course = parseCourse(courseFor(request));
    const rounds = request.versions * course.rounds.length;
    const versions = idsUpTo(request.versions).map((number) =>
      versionOf(course, seed, number, (done) => onProgress(done / rounds)),
    );
    const pages = worksheetOf(versions, { title: course.title, language });
    return { ...pages, givenUp: countGivenUp(versions) };
  } catch (error) {
    if (error instanceof InvalidFile) return { problems: error.problems };
    throw error;
  }
});
