import { botMove } from '../../referee/bots';
import { inputInTurn } from '../homework/play';
import { tableOf } from '../tasks/play/play';
import { TestRoom } from './test-room';

export const DUE = Date.UTC(1970, 0, 8);
export const DAY = 86_400_000;

export const LESSON = { lesson: 'coordinator-crashed' };
export const CHOICE = { question: 'Who?', choices: ['Lowest', 'Highest'], answer: 'Highest' };
/** Four marks: a question, P3's start, and its Coordinator at P1 and at P2. */
export const FIXED = {
  vary: false,
  questions: ['winner'],
  scenario: { algorithm: 'bully', processes: [1, 2, 3], events: [{ at: 0, start: 3 }] },
};
export const NOTHING = { answer: { sends: [] } };

/** A homework room whose students, unlike real ones, can look at the answers. */
export class TestHomework extends TestRoom {
  constructor(rounds, terms = {}) {
    const homework = { due: '1970-01-08T00:00:00Z', ...terms };
    super({ course: { title: 'Week 7', rounds }, homework, seed: 987_654_321 });
  }

  enrol(device, studentNumber = `n-${device}`, name = device) {
    this.student(device, { type: 'join', name, studentNumber });
    return device;
  }

  round = (device, round = 1) => this.view(device).rounds[round - 1];
  task = (device, round) => this.round(device, round).open?.task;
  attempt = (device, round) => this.room.attempts.get(this.round(device, round).open.attempt);
  result = (device) => this.results().find(({ id }) => id === this.idOf(device));
  scoreOf = (device) => this.result(device).total.score;
  extend = (student, due) => this.teacher({ type: 'deadline', student, due });
  review = (device, attempt) => this.student(device, { type: 'review', attempt }).review;

  begin(device, round = 1) {
    const attempt = this.round(device, round).attempts.length + 1;
    this.student(device, { type: 'begin', round, attempt });
    return this.round(device, round).attempts.at(-1).id;
  }

  /** The command that does the open task rightly. */
  rightCommand(device, round) {
    const task = this.room.tasks.get(this.task(device, round).id);
    if (task.kind !== 'play') {
      const reply = task.kind === 'story' ? 'done' : [...task.keyed.key.right, 0][0];
      return { type: 'reply', task: task.id, reply: structuredClone(reply) };
    }
    const input = inputInTurn(task);
    const { sends, leader } = botMove(tableOf(task).run.world, input);
    return { type: 'move', task: task.id, input: input.serial, answer: { sends, leader } };
  }

  step = (device, round, changes) =>
    this.student(device, { ...this.rightCommand(device, round), ...changes });

  finish(device, round) {
    while (this.task(device, round)) this.step(device, round);
  }

  /** A whole attempt, with no slip. */
  complete(device, round) {
    const attempt = this.begin(device, round);
    this.finish(device, round);
    return attempt;
  }

  giveUp = (device, round) =>
    this.student(device, { type: 'give-up', attempt: this.round(device, round).open.attempt });
}

export function withAna(rounds, terms) {
  const work = new TestHomework(rounds, terms);
  work.enrol('ana');
  return work;
}
