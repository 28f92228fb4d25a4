import type { AttemptListing, HomeworkView, OwnSlip } from '../../../shared/protocol';
import { oneForEachRule } from '../../../shared/protocol/results';
import { replyTo } from '../../lib/reply';
import type { Send } from './commands';

/** The attempts whose runs the student may look at. */
export function reviewedElections({ rounds }: HomeworkView): AttemptListing[] {
  return rounds
    .filter(({ kind, key }) => kind === 'election' && key !== 'held')
    .flatMap(({ attempts }) => attempts.filter(({ over }) => over));
}

/** The server reads each attempt from its disk, so a faultless one is not asked for. */
export async function slipsInHomework(view: HomeworkView, send: Send): Promise<OwnSlip[]> {
  const reviews = reviewedElections(view)
    .filter(({ score }) => score !== 100)
    .map(({ id: attempt }) => replyTo(send({ type: 'review', attempt }), 'review'));
  return oneForEachRule((await Promise.all(reviews)).flatMap(({ slips }) => slips));
}
