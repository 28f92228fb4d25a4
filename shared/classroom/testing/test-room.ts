import {
  choreIds,
  choreIn,
  decide,
  entryOf,
  evolve,
  jobText,
  LogReader,
  noneTouched,
  openingEntry,
  projectorView,
  resultsOf,
  roomChore,
  seatOfStudent,
  studentUsing,
  studentView,
  tableOfStudent,
  teacherView,
  workOn,
} from '..';
import { mayOpenRun, moveRows, partIds, replyRows, runFileOf } from '../../exports';
import { botMove } from '../../referee/bots';
import { offeredTo } from '../../sim/inputs';
import { processOf } from '../../sim/state';
import { tableOf } from '../tasks/play/play';

const HOSTING = { joinUrl: 'join', projectorUrl: 'projector', expiresAt: 0, storageFailing: false };

/** A job's result depends on its input alone, so all tests share them. */
const worked = new Map();

/** A room with a hand-wound clock and no server. A student is known by a device name. */
export class TestRoom {
  now = 1_000_000;
  loadedAt = this.now;
  offline = new Map();
  hidden = new Set();
  touched = noneTouched();
  /** An entry that has been shelved leaves a hole. */
  log = [];
  shelf = new Map();
  ids = 0;

  constructor(request = { lesson: 'coordinator-crashed' }) {
    const room = { code: 'KMTR7', at: this.now, teacherHash: 't', projectorHash: 'p', seed: 1 };
    this.log.push(JSON.stringify(openingEntry(room, request, this)));
    this.restart();
  }

  get date() {
    return this.now;
  }

  offlineSince = (device) => this.offline.get(device);
  isHidden = (device) => this.hidden.has(device);
  newId = () => `run${++this.ids}`;
  hashOf = (token) => token;
  shelved = (attempt) => this.shelf.get(attempt).map((row) => JSON.parse(row));

  worked(job, input) {
    const text = jobText(job, input);
    if (!worked.has(text)) worked.set(text, JSON.parse(workOn(text)).output);
    return worked.get(text);
  }

  /** Rebuilds the room from its log alone. */
  restart() {
    const reader = new LogReader();
    this.log.forEach((row, position) => reader.read(JSON.parse(row), position));
    this.room = reader.room;
  }

  #append(entry) {
    evolve(this.room, entry, this.log.push(JSON.stringify(entry)) - 1, this.touched);
    for (const [attempt, positions] of this.touched.ended) {
      this.shelf.set(
        attempt,
        positions.map((position) => this.log[position]),
      );
      for (const position of positions) delete this.log[position];
    }
    this.touched.ended.clear();
  }

  /** Whatever the server would then do at once is done too. */
  send(actor, command, id = `command${++this.ids}`) {
    const { entry, receipt } = decide(this.room, actor, id, command, this);
    this.touched = noneTouched();
    if (entry) this.#append(entry);
    this.wait(0);
    return receipt;
  }

  teacher = (command, id) => this.send({ role: 'teacher' }, command, id);
  student = (device, command, id) => this.send({ role: 'student', tokenHash: device }, command, id);
  configure = (settings) => this.teacher({ type: 'settings', settings });
  press = (type, fields) => this.teacher({ type, after: this.room.presses, ...fields });
  next = (fields) => this.press('next', fields);
  back = () => this.press('back');
  /** By default the round that comes next or, after the last, that one again. */
  start = (round = Math.min(this.room.upcoming, this.room.course.rounds.length - 1)) =>
    this.press('start', { round });

  view = (device) => studentView(this.room, device, this);
  console = () => teacherView(this.room, this, HOSTING);
  projector = () => projectorView(this.room, this, 'join');
  results = () => [...resultsOf(this.room)];
  moveRows = () => partIds(this.room).flatMap((id) => [...moveRows(this.room, id, this)]);
  replyRows = () => partIds(this.room).flatMap((id) => [...replyRows(this.room, id, this)]);
  runFile = (id) => runFileOf(this.room, id, this);
  mayOpen = (id) => mayOpenRun(this.room, id, false, this.date);
  tables = () => this.console().delivery.tables;
  seat = (device) => this.view(device).tasks[0]?.seat;
  screen = (device) => this.view(device).screen;
  fault = (fault, fields) => this.teacher({ type: 'fault', fault, ...fields });
  devices = () => [...this.room.students.values()].map(({ tokenHash }) => tokenHash);
  idOf = (device) => studentUsing(this.room, device).id;

  join(count, fields = {}) {
    return Array.from({ length: count }, () => {
      const device = `s${this.room.everyone.size + 1}`;
      this.student(device, { type: 'join', name: device, ...fields });
      return device;
    });
  }

  /** So many students join, and make a table in the lobby. */
  joinAsTable(count) {
    const [first, ...others] = this.join(count);
    this.student(first, { type: 'choose-table', table: 'new' });
    const { number: table } = this.view(first).table;
    for (const device of others) this.student(device, { type: 'choose-table', table });
    return [first, ...others];
  }

  /** Presses Next, with tables playing by the rules, until the projector is at this phase. */
  nextUntil(at) {
    for (let presses = 0; this.projector().screen.at !== at; presses += 1) {
      if (presses > 200) throw new Error(`Next does not lead to ${at}`);
      this.playOut();
      this.next({ skip: true });
    }
  }

  runAt = (table = 1) => this.room.rounds[this.room.phase.round - 1].tables.get(table).run;

  deviceAt = (process, table) =>
    this.room.everyone.get(this.runAt(table).seats.get(process).student).tokenHash;

  /** The command that answers the student's first offered input by the rule, if there is one. */
  rightMove(device) {
    const student = studentUsing(this.room, device);
    const [run, seat] = [
      tableOfStudent(this.room, student)?.run,
      seatOfStudent(this.room, student),
    ];
    if (!seat || this.view(device).screen.at !== 'play') return undefined;
    const { world } = tableOf(run).run;
    const [pending] = offeredTo(processOf(world, seat.id));
    if (!pending) return undefined;
    const { sends, leader } = botMove(world, pending);
    return { type: 'move', task: run.id, input: pending.serial, answer: { sends, leader } };
  }

  move = (device, answer) =>
    this.student(device, { ...this.rightMove(device), ...(answer && { answer }) });

  /** Replies to the student's task of that index, by default rightly. */
  reply(device, index = 0, reply = undefined) {
    const { id: task } = this.view(device).tasks[index];
    const given = reply === undefined ? this.room.tasks.get(task).keyed.key.right[0] : reply;
    return this.student(device, { type: 'reply', task, reply: given });
  }

  /** Lets time pass, doing the server's chores as they fall due. */
  wait(ms) {
    const until = this.now + ms;
    for (let done = 0; ; done += 1) {
      if (done > 100_000) throw new Error('The chores never end');
      const chores = choreIds(this.room).flatMap((id) => choreIn(this.room, id, this) ?? []);
      const chore = roomChore(this.room, this) ?? chores.sort((a, b) => a.at - b.at)[0];
      if (chore && chore.at <= until) {
        this.now = Math.max(this.now, chore.at);
        this.#append(entryOf(this.room, chore.events(this), this));
      } else if (this.now < until) this.now = until;
      else return;
    }
  }

  drop(devices) {
    for (const device of devices) this.offline.set(device, this.now);
  }

  /** The student's phone shows their input until its time runs out, and they leave it. */
  ignore(device) {
    const { task, input } = this.rightMove(device);
    const { waitedMs, limitMs } = this.seat(device).clock;
    this.wait(limitMs - waitedMs - 2_000);
    this.student(device, { type: 'shown', task, input });
    this.wait(2_000);
  }

  /** Everyone answers by the rules until no table plays. */
  playOut() {
    const isPlaying = ({ status }) => status === 'playing' || status === 'stuck';
    for (let turn = 0; this.tables().some(isPlaying); turn += 1) {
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
