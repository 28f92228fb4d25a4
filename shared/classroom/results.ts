// Results, the phones and every export read marks through here, so they cannot disagree.
import type { Findings, RoundListing, StudentResult } from '../protocol';
import { headingOf, taskOf } from '../teaching/rounds';
import type { Classroom } from './classroom';
import { homeworkResult } from './homework/results';
import { lectureResult, repliesIn, slipsIn } from './lecture/results';
import { commonestSlips, teachAgain } from './marks/findings';

/**
 * In order of joining, from the entry with this id on. A lecture also has whoever left it with marks.
 * A claim to homework that was set aside is left out, or it would still contest its number.
 */
export function* resultsOf(room: Classroom, from = 0): Generator<StudentResult> {
  for (const student of room.everyone.values()) {
    if (student.id < from || student.mergedInto) continue;
    const isPresent = student.status === 'present';
    if (room.kind === 'homework') {
      if (isPresent) yield homeworkResult(room, student);
      continue;
    }
    const result = lectureResult(room, student);
    if (isPresent || result.worked) yield result;
  }
}

export function roundListings({ rounds }: Classroom): RoundListing[] {
  return rounds.map(({ number, round, counted }) => {
    return { number, kind: round.kind, title: headingOf(round).title, counted };
  });
}

export function findingsOf(room: Classroom): Findings {
  const slips = room.kind === 'lecture' ? slipsIn(room.runs.values()) : room.slips;
  const replies = room.kind === 'lecture' ? repliesIn(room) : room.replies;
  const questions = [...replies.values()].map(({ picks: counts, ...tally }) => {
    const round = room.rounds[tally.round - 1]?.round;
    const task = round && taskOf(round);
    const { question, key } = task?.kind === 'question' ? task.keyed : {};
    const picks = (question?.kind === 'choice' ? question.choices : undefined)?.map(
      (choice, index) => {
        return { choice, count: counts[index] ?? 0, right: key?.right.includes(index) ?? false };
      },
    );
    return { ...tally, picks };
  });
  return {
    slips: commonestSlips(slips),
    questions: questions.sort((a, b) => a.round - b.round),
    teachAgain: teachAgain(slips),
  };
}
