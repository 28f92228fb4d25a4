// Results, the phones and every export read marks through here, so they cannot disagree.
import type { Findings, RoundListing, StudentId, StudentResult } from '../protocol';
import { headingOf, taskOf } from '../teaching/rounds';
import type { Classroom } from './classroom';
import { homeworkResult } from './homework/results';
import { lectureResult, repliesIn, slipsIn } from './lecture/results';
import { commonestSlips, teachAgain } from './marks/findings';

/**
 * In order of joining. A lecture also has whoever left it with marks.
 * A claim to homework that was set aside is left out, or it would still contest its number.
 */
export function* resultsOf(
  room: Classroom,
  isWanted?: (id: StudentId) => boolean,
): Generator<StudentResult> {
  for (const student of room.everyone.values()) {
    if (isWanted?.(student.id) === false || student.mergedInto) continue;
    const isPresent = student.status === 'present';
    if (room.kind === 'homework' && !isPresent) continue;
    const result =
      room.kind === 'homework' ? homeworkResult(room, student) : lectureResult(room, student);
    if (student.confirmed) result.confirmed = true;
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
    if (question?.kind !== 'choice' || tally.topic !== 'choice') return tally;
    const picks = question.choices.map((choice, index) => {
      return { choice, count: counts[index] ?? 0, right: key?.right.includes(index) ?? false };
    });
    return { ...tally, text: question.text, picks };
  });
  return {
    slips: commonestSlips(slips),
    questions: questions.sort((a, b) => a.round - b.round),
    teachAgain: teachAgain(slips),
  };
}
