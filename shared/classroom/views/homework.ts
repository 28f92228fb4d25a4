import { algorithmNamed } from '../../algorithms';
import { localize } from '../../model/language';
import type {
  AttemptReview,
  HomeworkConsole,
  HomeworkRound,
  HomeworkTask,
  HomeworkView,
  Plan,
  StudentId,
} from '../../protocol';
import { score } from '../../referee/marks';
import { seatAt } from '../../referee/table-views';
import { READY_COURSES } from '../../teaching/course/ready';
import type { HomeworkRoom } from '../homework/attempts';
import { attemptsAllowed, attemptsOf, dueFor, planOfAttempt, stageOf } from '../homework/attempts';
import { seatInTurn } from '../homework/play';
import { listingsOf, marksIn, totalOf } from '../homework/results';
import type { Attempt } from '../homework-state';
import { numberKey } from '../names';
import { algorithmOf, puzzleOf, textsOf } from '../plans';
import type { Student } from '../room';
import { studentsOf } from '../students';

/** Only the one thing to do now: a later question, or the run so far, could answer it. */
function taskOf(plan: Plan, attempt: Attempt): HomeworkTask | undefined {
  const { run, table, setUp, questions, replies } = attempt;
  if ('puzzle' in plan) return { type: 'puzzle', run, puzzle: plan.puzzle };
  if (table && setUp && stageOf(attempt) === 'play') {
    const { mode, closedBook } = plan;
    const seat = seatAt(table, seatInTurn(table.run));
    return { type: 'play', run, seat, mode, closedBook, rules: setUp.rules };
  }
  const index = replies.length;
  const question = questions[index]?.question;
  return question && { type: 'question', run, index, question, rules: setUp?.rules };
}

function headingOf(plan: Plan): Pick<HomeworkRound, 'kind' | 'title' | 'briefing' | 'algorithm'> {
  const algorithm = algorithmOf(plan);
  if ('choices' in plan) return { kind: 'choice', algorithm, title: localize(() => plan.question) };
  const puzzle = puzzleOf(plan);
  if (puzzle) return { kind: 'puzzle', algorithm, title: puzzle.title, briefing: puzzle.task };
  const { title = algorithmNamed(algorithm).label, briefing } = textsOf(plan);
  return { kind: plan.traitor ? 'traitor' : 'election', algorithm, title, briefing };
}

export function homeworkView(room: HomeworkRoom, student: Student): HomeworkView {
  const { title, rounds } = room.lecture.course;
  const due = dueFor(room, student);
  const attempts = attemptsOf(room, student);
  const finished = attempts.map((own) => own.filter(({ over }) => over));
  return {
    ...room.homework.terms,
    role: 'homework',
    code: room.code,
    name: student.name,
    studentNumber: student.studentNumber,
    title:
      READY_COURSES.find(({ course }) => course.title === title)?.title ?? localize(() => title),
    due,
    score: score(totalOf(room, finished)),
    rounds: rounds.map((plan, index) => {
      const open = attempts[index]?.find(({ over }) => !over);
      return {
        ...headingOf(plan),
        allowed: attemptsAllowed(room, plan),
        attempts: listingsOf(plan, finished[index] ?? [], due),
        task: open && taskOf(plan, open),
      };
    }),
  };
}

/** The model answer holds for every variation, so it waits until it can help no `further` attempt. */
export function reviewOf(room: HomeworkRoom, attempt: Attempt, further: boolean): AttemptReview {
  const { run, setUp, questions, replies, cost } = attempt;
  const plan = planOfAttempt(room, attempt);
  const { discuss, modelAnswer = puzzleOf(plan)?.closing } = textsOf(plan);
  const marks = marksIn(attempt);
  return {
    run,
    algorithm: algorithmOf(plan),
    rules: setUp?.rules,
    seat: setUp?.seat,
    traitor: setUp?.traitor?.seat,
    marks,
    forfeited: attempt.forfeited,
    questions: questions.map((keyed, index) => ({ keyed, reply: replies[index] })),
    cost,
    discuss,
    modelAnswer: further && marks.right < attempt.outOf ? undefined : modelAnswer,
  };
}

export function homeworkConsole(room: HomeworkRoom): HomeworkConsole {
  const { terms, changes, tallies } = room.homework;
  const byNumber = new Map<string, StudentId[]>();
  for (const { id, studentNumber } of studentsOf(room)) {
    const key = studentNumber && numberKey(studentNumber);
    if (key) byNumber.set(key, [...(byNumber.get(key) ?? []), id]);
  }
  return {
    ...terms,
    changes,
    claims: [...byNumber.values()].filter((ids) => ids.length > 1),
    tallies: [...tallies.values()].map((tally) => ({ ...tally })).sort((a, b) => a.round - b.round),
  };
}
