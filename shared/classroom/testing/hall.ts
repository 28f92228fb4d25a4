import {
  decide,
  evolve,
  nextDuty,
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

const HOSTING = { joinUrl: 'join', projectorUrl: 'projector', expiresAt: 0, storageFailing: false };

/** A room with a hand-wound clock and no server. A student is known by a device name. */
export class Hall {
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

  view = (device) => studentView(this.room, device, this);
  console = () => teacherView(this.room, this, HOSTING);
  projector = () => projectorView(this.room, this, 'join');
  devices = () => [...this.room.devices.keys()];
  idOf = (device) => this.room.devices.get(device).id;

  join(count, fields = {}) {
    return Array.from({ length: count }, () => {
      const device = `s${this.room.everJoined + 1}`;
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
    const [offer] = seat && !table.kept.end ? offeredTo(seat.state) : [];
    if (!offer) return undefined;
    const { sends, leader } = botMove(table.run.world, offer);
    return { type: 'move', run: table.kept.id, input: offer.serial, answer: { sends, leader } };
  }

  move = (device, answer) =>
    this.student(device, { ...this.rightMove(device), ...(answer && { answer }) });

  /** Lets time pass, doing the server's duties as they fall due. */
  wait(ms) {
    const until = this.now + ms;
    for (;;) {
      const duties = tableNumbers(this.room).flatMap((n) => nextDuty(this.room, n, this) ?? []);
      const [duty] = duties.sort((a, b) => a.at - b.at);
      if (!duty || duty.at > until) break;
      this.now = Math.max(this.now, duty.at);
      this.send({ role: 'host' }, duty.command);
    }
    this.now = until;
  }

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
  const hall = new Hall({ scenario: { ...FIVE_AND_A_DEAD_SIXTH, ...scenario }, mode });
  if (settings) hall.configure(settings);
  hall.join(5);
  hall.start();
  return hall;
}
