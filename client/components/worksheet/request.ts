import type { Language } from '../../../shared/model/language';
import type { Problem } from '../../../shared/model/problems';
import type { Scenario } from '../../../shared/model/scenario';
import type { Course } from '../../../shared/teaching/course/course';
import type { Worksheet } from '../../../shared/teaching/worksheet';

export type WorksheetSource = { course: Course } | { scenario: Scenario };

export interface WorksheetRequest {
  source: WorksheetSource;
  versions: number;
  seed: number;
  language: Language;
}

export type WorksheetResult = (Worksheet & { givenUp: number }) | { problems: readonly Problem[] };
