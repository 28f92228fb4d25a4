import { derivedSeed } from '../../model/random';
import type { KeyedQuestion } from '../../teaching/questions';
import { askHunt } from '../../teaching/questions';
import type { Chore } from '../change';
import type { Presence } from '../context';
import { condensed } from '../marks/ledger';
import { rulesFor } from '../tasks';
import { botMoved } from '../tasks/play/decide';
import type { PlayTask } from '../tasks/play/play';
import { tableOf } from '../tasks/play/play';
import type { AttemptEnded, HomeworkEvent } from './evolve';
import type { Homework, WholeAttempt } from './homework';
import { linesOf, roundNumbered } from './homework';
import { appliedSlips, inputInTurn, ownSeats } from './play';
import { hasHunt } from './rounds';

/** The student's own slips are no catch, so there is no hunt if they are the only ones. */
export function catchesIn(homework: Homework, play: PlayTask): number[] | undefined {
  const slips = appliedSlips(play);
  const catches = slips.filter(({ bot }) => bot).map(({ step }) => step);
  const isHunted = hasHunt(roundNumbered(homework, play.round));
  return isHunted && (catches.length > 0 || slips.length === 0) ? catches : undefined;
}

function huntIn(homework: Homework, play: PlayTask, serial: number): KeyedQuestion | undefined {
  const catches = catchesIn(homework, play);
  return catches && askHunt(tableOf(play).run, catches, derivedSeed(homework.seed, serial));
}

function ended(homework: Homework, attempt: WholeAttempt): AttemptEnded {
  const { id, student, round, serial, outOf, work } = attempt;
  const replies = work.tasks.flatMap((task) => {
    if (task.kind === 'play' || !task.replies.has(student)) return [];
    return rulesFor(task).tally(task, task.replies.get(student)) ?? [];
  });
  return {
    type: 'attempt-ended',
    attempt: id,
    ...{ student, round, serial, outOf, replies },
    algorithm: work.play?.scenario.algorithm,
    lines: condensed(linesOf(homework, attempt)),
    slips: work.play?.slips ?? [],
  };
}

/** Nothing in homework waits for a clock, so a chore is due at once. */
export function attemptChore(
  homework: Homework,
  id: string,
  { now: at }: Presence,
): Chore<HomeworkEvent> | undefined {
  const attempt = homework.attempts.get(id);
  if (!attempt?.work) return undefined;
  if (attempt.isOver) return { at, events: () => [ended(homework, attempt as WholeAttempt)] };
  const { play, isPlayed } = attempt.work;
  if (!play || isPlayed) return undefined;
  const input = inputInTurn(play);
  if (!input) {
    return {
      at,
      events: () => [{ type: 'played', attempt: id, hunt: huntIn(homework, play, attempt.serial) }],
    };
  }
  if (ownSeats(play).includes(input.process)) return undefined;
  return { at, events: (context) => [botMoved(play, input, context)] };
}
