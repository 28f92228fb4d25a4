import type { Plan, PollStudentCommand, PollTeacherCommand } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import { openTable } from '../../referee/table';
import { askNext, readReply } from '../../teaching/questions';
import { isAnySecret } from '../hunt';
import { rulesOf } from '../plans';
import type { Room, Student } from '../room';
import type { PollEvent } from '../poll';
import { subjectOf } from '../poll';
import { askPrediction } from './prediction';
import { openPrediction, shownPoll } from './shown';

/** How far past faults, and moves that no textbook rules on, to look for a decision. */
const MOST_SKIPPED = 10;

/** The questions about a plan, unless the room has them already, with their replies. */
function predictionAbout(room: Room, plan: Plan): PollEvent[] {
  const subject = subjectOf(plan);
  if (room.polls.predictions.has(subject)) return [];
  const questions = askPrediction(room, plan);
  return questions.length > 0 ? [{ type: 'prediction-set', subject, questions }] : [];
}

/** Empty if nothing can be asked about the planned round. */
export function beginPredictions(room: Room): PollEvent[] {
  const set = predictionAbout(room, room.plan);
  const hasQuestions = set.length > 0 || room.polls.predictions.has(subjectOf(room.plan));
  return hasQuestions ? [...set, { type: 'predictions-asked', open: true }] : [];
}

/** When the teacher plans another round while the hall predicts. */
export function followPlan(room: Room, plan: Plan | undefined): PollEvent[] {
  if (!room.askingPredictions || !plan) return [];
  const set = predictionAbout(room, plan);
  const hasQuestions = set.length > 0 || room.polls.predictions.has(subjectOf(plan));
  return hasQuestions ? set : [{ type: 'predictions-asked', open: false }];
}

function askHall(room: Room, id: string, steps: number): PollEvent[] {
  const stored = room.runs.get(id);
  if (!stored?.end) throw new RequestError('unknown-run');
  // What the rule wanted at a step would point to the traitor.
  if (isAnySecret(room)) throw new RequestError('not-now');
  // A second click must not wipe the replies to the first.
  if (room.polls.aside) throw new RequestError('repeated');
  if (steps > ROOM_LIMITS.stepsBeforeQuestion || room.polls.lastId >= ROOM_LIMITS.polls) {
    throw new RequestError('limit-reached');
  }
  const played = stored.steps.slice(0, steps + MOST_SKIPPED);
  const { run } = openTable(rulesOf(stored), stored.scenario, stored.plan.mode, played);
  for (let step = steps; step < played.length; step += 1) {
    const question = askNext(run, step);
    if (question) return [{ type: 'hall-asked', question, rules: stored.rules }];
  }
  throw new RequestError('nothing-to-ask');
}

export function decidePoll(room: Room, command: PollTeacherCommand): PollEvent[] {
  switch (command.type) {
    case 'ask-hall':
      return askHall(room, command.run, command.steps);
    case 'close-poll':
      return room.polls.aside?.id === command.poll ? [{ type: 'poll-moved', move: 'close' }] : [];
    case 'ask-predictions': {
      if (command.open === (openPrediction(room) !== undefined)) return [];
      if (!command.open) return [{ type: 'predictions-asked', open: false }];
      const events = beginPredictions(room);
      if (events.length === 0) throw new RequestError('nothing-to-ask');
      return events;
    }
  }
}

export function decideReply(
  room: Room,
  { id: student }: Student,
  command: Extract<PollStudentCommand, { type: 'reply' }>,
): PollEvent[] {
  const poll = shownPoll(room);
  if (poll?.id !== command.poll || poll.stage === 'revealed') throw new RequestError('not-now');
  const { index } = command;
  const question = poll.questions[index]?.question;
  const reply = question && readReply(question, command.reply);
  if (reply === undefined) throw new RequestError('invalid-command', 'that is no reply to it');
  const given = poll.votes[index]?.get(student);
  if (JSON.stringify(given) === JSON.stringify(reply)) return [];
  // A reply that was held up on its way still counts, but nobody changes sides on seeing the bars.
  if (given !== undefined && poll.stage === 'grouped') throw new RequestError('not-now');
  return [{ type: 'replied', student, index, reply }];
}
