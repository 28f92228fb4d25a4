import { botMove } from '../../referee/bots';
import { nextInput } from '../../sim/simulate';
import { TestRoom } from './test-room';

export const DUE = Date.UTC(1970, 0, 8);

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
  task = (device, round) => this.round(device, round).task;
  attempt = (device, round) => this.room.homework.attempts.get(this.task(device, round).run);
  result = (device) => this.results().find(({ id }) => id === this.idOf(device));

  begin(device, round = 1) {
    const attempt = this.round(device, round).attempts.length + 1;
    this.student(device, { type: 'begin', round, attempt });
    return this.task(device, round)?.run;
  }

  /** The command that does the open task rightly. */
  rightCommand(device, round) {
    const { type, run, index } = this.task(device, round);
    const { table, questions } = this.attempt(device, round);
    if (type === 'question') {
      const [reply = 0] = questions[index].key.right;
      return { type: 'hand-in', run, question: index, reply: structuredClone(reply) };
    }
    const input = nextInput(table.run.world);
    const { sends, leader } = botMove(table.run.world, input);
    return { type: 'move', run, input: input.serial, answer: { sends, leader } };
  }

  step = (device, round, changes) =>
    this.student(device, { ...this.rightCommand(device, round), ...changes });

  finish(device, round) {
    while (this.task(device, round)) this.step(device, round);
  }

  giveUp = (device, round) =>
    this.student(device, { type: 'give-up', run: this.task(device, round).run });
}
