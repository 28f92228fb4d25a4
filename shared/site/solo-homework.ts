// The host of one student's homework, with no server: the same room, and a log that is not kept.
import type { Context, RoomEvent } from '../classroom';
import { choreIds, choreIn, decide, entryOf, evolve, noneTouched } from '../classroom';
import { LogReader, openingOf } from '../classroom';
import type { Homework } from '../classroom/homework/homework';
import { attemptsOf } from '../classroom/homework/homework';
import { marksIn } from '../classroom/homework/results';
import { attemptsAllowed } from '../classroom/homework/rounds';
import { homeworkView } from '../classroom/homework/views';
import type { Entry } from '../classroom/log/entry';
import type { Student } from '../classroom/people/students';
import type { Acknowledgement, HomeworkTerms, HomeworkView } from '../protocol';
import { HOMEWORK_LIMITS, RequestError } from '../protocol';
import type { Course } from '../teaching/course/course';
import type { Progress, SavedAttempt } from './progress';
import { fingerprintOf } from './progress';

const STUDENT = 1;
const DEVICE = 'page';
const MOST_ATTEMPTS = 3;

export interface Standing {
  view: HomeworkView;
  progress: Progress;
  /** Every round has a finished attempt. */
  isComplete: boolean;
}

/** A long course has fewer attempts at each round. */
function termsFor({ rounds }: Course): HomeworkTerms {
  const fitting = Math.floor(HOMEWORK_LIMITS.attemptsInAll / rounds.length);
  return { due: null, attempts: Math.min(MOST_ATTEMPTS, fitting), seats: 'all' };
}

export class SoloHomework {
  readonly #room: Homework;
  readonly #fingerprints: number[];
  readonly #log: string[] = [];
  /** Where the log has each attempt that ended since the page was opened. */
  readonly #ended = new Map<string, number[]>();
  readonly #restored = new Set<string>();
  #best: number | undefined;
  #ids = 0;

  /** Nothing in homework without a deadline depends on the time. */
  readonly #context: Context = {
    now: 0,
    date: 0,
    loadedAt: 0,
    offlineSince: () => undefined,
    isHidden: () => false,
    newId: () => `${this.visit}-${(this.#ids += 1)}`,
    hashOf: (token) => token,
    worked: (job, input) => job.work(input),
    shelved: (attempt) => {
      const positions = this.#ended.get(attempt);
      if (!positions) throw new RequestError('unknown-run');
      return positions.map((position) => JSON.parse(this.#log[position] as string));
    },
  };

  /** `visit` differs each time, so that the page takes no attempt for one that it remembers. */
  constructor(
    course: Course,
    { seed, best, rounds }: Progress,
    private readonly visit: string,
  ) {
    const room = { code: '', teacherHash: '', projectorHash: '', seed, at: 0 };
    this.#room = new LogReader().read(openingOf(room, course, termsFor(course)), 0) as Homework;
    this.#fingerprints = course.rounds.map((round) => fingerprintOf({ ...round, weight: 1 }));
    this.#best = best;
    this.#happen([{ type: 'joined', student: STUDENT, tokenHash: DEVICE, name: '' }]);

    const unclaimed = [...rounds];
    this.#room.course.rounds.forEach((round, index) => {
      const at = unclaimed.findIndex(([fingerprint]) => fingerprint === this.#fingerprints[index]);
      const [, ...attempts] = (at >= 0 && unclaimed.splice(at, 1)[0]) || [0];
      for (const attempt of attempts.slice(0, attemptsAllowed(this.#room.terms, round)))
        this.#restore(index + 1, attempt);
    });
  }

  send(command: unknown): Acknowledgement {
    const actor = { role: 'student', tokenHash: DEVICE } as const;
    try {
      const { entry, receipt } = decide(
        this.#room,
        actor,
        this.#context.newId(),
        command,
        this.#context,
      );
      if (entry) this.#append(entry);
      while (this.#doChore());
      return { ok: true, ...receipt };
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      return { ok: false, error: error.code, detail: error.detail };
    }
  }

  standing(): Standing {
    const room = this.#room;
    const student = room.everyone.get(STUDENT) as Student;
    const view = homeworkView(room, student, this.#context);
    const finished = attemptsOf(room, student).map((own) => own.filter(({ isOver }) => isOver));
    // Opening the package, or reading a story, is no reason for a zero in the gradebook.
    const isMarked = view.score || finished.flat().some(({ outOf }) => outOf > 0);
    if (isMarked && view.score !== undefined) this.#best = Math.max(this.#best ?? 0, view.score);
    for (const listing of view.rounds.flatMap(({ attempts }) => attempts))
      if (this.#restored.has(listing.id)) listing.noReview = true;

    const rounds = finished.map((own, index): Progress['rounds'][number] => [
      this.#fingerprints[index] as number,
      ...own.map((attempt): SavedAttempt => {
        const { right, hinted, wrong } = marksIn(room, attempt);
        return [right, hinted, wrong, attempt.outOf];
      }),
    ]);
    return {
      view: { ...view, score: this.#best ?? view.score },
      progress: { seed: room.seed, best: this.#best, rounds },
      isComplete: view.rounds.every(({ allowed }, index) => !allowed || finished[index]?.length),
    };
  }

  #restore(round: number, [right, hinted, wrong, outOf]: SavedAttempt): void {
    const attempt = this.#context.newId();
    const counts = { right, hinted, wrong };
    const lines = (['right', 'hinted', 'wrong'] as const)
      .map((mark) => ({ mark, count: counts[mark], date: 0 }))
      .filter(({ count }) => count > 0);
    const ended = { attempt, student: STUDENT, round, serial: this.#log.length, outOf, lines };
    this.#happen([{ type: 'attempt-ended', ...ended, slips: [], replies: [] }]);
    this.#restored.add(attempt);
  }

  #doChore(): boolean {
    const [chore] = choreIds(this.#room).flatMap(
      (id) => choreIn(this.#room, id, this.#context) ?? [],
    );
    if (chore) this.#happen(chore.events(this.#context));
    return chore !== undefined;
  }

  #happen(events: RoomEvent[]): void {
    this.#append(entryOf(this.#room, events, this.#context));
  }

  #append(entry: Entry): void {
    const touched = noneTouched();
    evolve(this.#room, entry, this.#log.push(JSON.stringify(entry)) - 1, touched);
    for (const [attempt, positions] of touched.ended) this.#ended.set(attempt, positions);
  }
}
