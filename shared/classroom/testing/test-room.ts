import {
  decide,
  evolve,
  nextRoomTask,
  nextTableTask,
  noneTouched,
  openingEntry,
  projectorView,
  roomFrom,
  studentView,
  tableNumbers,
  teacherView,
} from '..';
import { botMove } from '../../referee/bots';
import { offeredTo } from '../../sim/inputs';

const HOSTING = {
  joinUrl: 'join',
  projectorUrl: 'projector',
  assistantUrl: '',
  expiresAt: 0,
  storageFailing: false,
};

/** A room with a hand-wound clock and no server. A student is known by a device name. */
export class TestRoom {
  now = 1_000_000;
  loadedAt = this.now;
  offline = new Map();
  touched = noneTouched();
  log = [];
  ids = 0;

  constructor(plan = { lesson: 'coordinator-crashed' }) {
    const opening = { code: 'KMTR7', at: this.now, teacherHash: 't', projectorHash: 'p', plan };
    this.log.push(JSON.stringify(openingEntry(opening)));
    this.restart();
  }

  get date() {
    return this.now;
  }

  offlineSince = (device) => this.offline.get(device);
  newId = () => `run${++this.ids}`;

  /** Rebuilds the room from its log alone. */
  restart() {
    const [opening, ...entries] = this.log.map((row) => JSON.parse(row));
    this.room = roomFrom(opening);
    for (const entry of entries) evolve(this.room, entry, noneTouched());
  }

  send(actor, command, id = `command${++this.ids}`) {
    const { entry, reply } = decide(this.room, actor, id, command, this);
    this.touched = noneTouched();
    if (entry) {
      this.log.push(JSON.stringify(entry));
      evolve(this.room, entry, this.touched);
    }
    return reply;
  }

  teacher = (command, id) => this.send({ role: 'teacher' }, command, id);
  student = (device, command, id) => this.send({ role: 'student', tokenHash: device }, command, id);
  configure = (settings) => this.teacher({ type: 'settings', settings });
  start = () => this.teacher({ type: 'start', after: this.room.round?.number ?? 0 });
  next = (fields) => this.teacher({ type: 'next', after: this.room.lecture.taken, ...fields });

  view = (device) => studentView(this.room, device, this);
  console = () => teacherView(this.room, this, HOSTING);
  projector = () => projectorView(this.room, this, 'join');
  devices = () => [...this.room.devices.keys()];
  idOf = (device) => this.room.devices.get(device).id;

  join(count, fields = {}) {
    return Array.from({ length: count }, () => {
      const device = `s${this.room.everyone.size + 1}`;
      this.student(device, { type: 'join', name: device, ...fields });
      return device;
    });
  }

  deviceAt(process, table = 1) {
    return this.room.round.tables.get(table).seats.get(process).student.tokenHash;
  }

  /** The command that answers the student's first offered input by the rule, if there is one. */
  rightMove(device) {
    const { table, seat } = this.room.devices.get(device);
    const [pending] = seat && !table.stored.end ? offeredTo(seat.state) : [];
    if (!pending) return undefined;
    const { sends, leader } = botMove(table.run.world, pending);
    return { type: 'move', run: table.stored.id, input: pending.serial, answer: { sends, leader } };
  }

  move = (device, answer) =>
    this.student(device, { ...this.rightMove(device), ...(answer && { answer }) });

  /** Lets time pass, doing the server's tasks as they fall due. */
  wait(ms) {
    const until = this.now + ms;
    for (;;) {
      const command = nextRoomTask(this.room, this);
      const tasks = tableNumbers(this.room).flatMap((n) => nextTableTask(this.room, n, this) ?? []);
      const task = command ? { at: this.now, command } : tasks.sort((a, b) => a.at - b.at)[0];
      if (task && task.at <= until) {
        this.now = Math.max(this.now, task.at);
        this.send({ role: 'host' }, task.command);
      } else if (this.now < until) this.now = until;
      else return;
    }
  }

  drop(devices) {
    for (const device of devices) this.offline.set(device, this.now);
  }

  /** The student's phone shows their input until its time runs out, and they leave it. */
  ignore(device) {
    const { run, input } = this.rightMove(device);
    const { waitedMs, limitMs } = this.view(device).seat.clock;
    this.wait(limitMs - waitedMs - 2_000);
    this.student(device, { type: 'shown', run, input });
    this.wait(2_000);
  }

  results = () => this.teacher({ type: 'results' }).results;

  /** Everyone answers by the rules until the round is over. */
  playOut() {
    for (let turn = 0; !this.console().round.over; turn += 1) {
      if (turn > 5_000) throw new Error('The round is stuck');
      const busy = this.devices().filter((device) => this.rightMove(device));
      for (const device of busy) if (this.rightMove(device)) this.move(device);
      if (busy.length === 0) this.wait(2_000);
    }
  }
}

/** The code of the refusal, having checked that it stored nothing. */
export function refusal(hall, action) {
  const stored = hall.log.length;
  try {
    action();
  } catch (error) {
    if (!error.code || hall.log.length !== stored) throw error;
    return error.code;
  }
  return 'accepted';
}

export const FIVE_AND_A_DEAD_SIXTH = {
  algorithm: 'bully',
  processes: [1, 2, 3, 4, 5, 6],
  down: [6],
  events: [{ at: 0, start: 1 }],
};

/** Five students at one table, where student sN is process N. */
export function startedTable({ mode, settings, scenario } = {}) {
  const hall = new TestRoom({ scenario: { ...FIVE_AND_A_DEAD_SIXTH, ...scenario }, mode });
  if (settings) hall.configure(settings);
  hall.join(5);
  hall.start();
  return hall;
}
