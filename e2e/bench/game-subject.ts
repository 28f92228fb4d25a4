import { setTimeout as sleep } from 'node:timers/promises';
import { ROOM_LIMITS } from '../../shared/protocol';
import { auditExport } from '../support/audit-export';
import { bareWire } from '../support/bare-wire';
import { BULLY_LESSON, RING_LESSON } from '../support/plans';
import { startServer } from '../support/server';
import type { SocketClient, SocketStudent, SocketTeacher } from '../support/socket-client';
import { closeAll, hostRoom, joinStudents } from '../support/socket-client';
import { askProbe, PROBE } from './ask-probe';
import type { Subject } from './subject';
import { note } from './report';

/** Teachers of different rooms do not press Start in the same millisecond. */
const START_GAP_MS = 40;
const JOINING_AT_ONCE = 200;
const LOST_MOVES_SHOWN = 10;
const ROUND_TIMEOUT_MS = 300_000;

interface Room {
  consoleBytes: number;
  teacher: SocketTeacher;
  projector: SocketClient;
  students: SocketStudent[];
  rounds: number;
}

async function openRoom(
  url: string,
  index: number,
  size: number,
  tableSize: number,
): Promise<Room> {
  // The idle clock runs, but never runs out while another subject is being measured.
  const settings = { tableSize, idleSeconds: ROOM_LIMITS.maxIdleSeconds };
  const counted = { consoleBytes: 0 };
  const teacher = await hostRoom(url, index % 2 ? RING_LESSON : BULLY_LESSON, settings, (...to) => {
    const wire = bareWire(...to);
    wire.socket.on('message', (data: Buffer) => (counted.consoleBytes += data.length));
    return wire;
  });
  const projector = await teacher.openProjector(bareWire);
  const students: SocketStudent[] = [];
  while (students.length < size) {
    const count = Math.min(JOINING_AT_ONCE, size - students.length);
    const options = { first: students.length + 1, dial: bareWire };
    students.push(...(await joinStudents(teacher, count, options)));
  }
  return Object.assign(counted, { teacher, projector, students, rounds: 0 });
}

/** Asks the students, because the console hears of a round's end only some time after. */
function everyTableEnds(students: SocketStudent[]): Promise<void> {
  const earlier = new Set(students.map(({ result }) => result?.run));
  return new Promise((resolve, reject) => {
    const playing = new Set(students);
    const stuck = (): void => reject(new Error(`${playing.size} students never finished`));
    const timeout = setTimeout(stuck, ROUND_TIMEOUT_MS);
    for (const student of students) {
      student.onChange = () => {
        const { result } = student;
        if (!result || earlier.has(result.run)) return;
        playing.delete(student);
        if (playing.size > 0) return;
        clearTimeout(timeout);
        resolve();
      };
    }
  });
}

/** Plays the course's first round again, after it has been played so many times. */
export function playRound(
  teacher: SocketTeacher,
  students: SocketStudent[],
  after: number,
): Promise<unknown> {
  return Promise.all([everyTableEnds(students), teacher.must({ type: 'start', after, round: 0 })]);
}

/** Whole rounds only, so that every measurement pays for starting and ending them. */
async function playRounds(room: Room, untilMs: number): Promise<void> {
  do await playRound(room.teacher, room.students, room.rounds++);
  while (performance.now() < untilMs);
}

/** The built server with its real store. Every room has its console and projector open. */
export async function startGame(
  roomCount: number,
  roomSize: number,
  tableSize: number,
  slowCommitMs = 0,
): Promise<Subject> {
  const server = await startServer({ preload: PROBE, env: { SLOW_COMMIT_MS: `${slowCommitMs}` } });
  // The first room starts the thread for searches, which takes as much for one student as for all.
  closeAll(await hostRoom(server.url, BULLY_LESSON));
  const emptyMemory = await askProbe(server.child(), 'memory');
  const rooms: Room[] = [];
  while (rooms.length < roomCount) {
    rooms.push(await openRoom(server.url, rooms.length, roomSize, tableSize));
  }
  const students = rooms.flatMap((room) => room.students);

  return {
    name: roomCount > 1 ? `${roomCount} rooms` : '1 room',
    students: students.length,
    url: server.url,
    server: server.child(),
    emptyMemory,
    consoleBytes: () => rooms.reduce((sum, room) => sum + room.consoleBytes, 0),
    async play(pace, seconds) {
      const tookMs: number[] = [];
      for (const student of students) {
        student.play({ think: pace.wait, onMove: (move) => tookMs.push(move.tookMs) });
      }
      const untilMs = performance.now() + seconds * 1000;
      await Promise.all(
        rooms.map(async (room, index) => {
          if (pace.wait) await sleep(index * START_GAP_MS);
          await playRounds(room, untilMs);
        }),
      );
      pace.stop();
      return tookMs;
    },
    async close() {
      closeAll(...students, ...rooms.flatMap(({ teacher, projector }) => [teacher, projector]));
      // What counts is what a new process finds on disk after a kill.
      await server.restart();
      const lost: string[] = [];
      for (const room of rooms) lost.push(...(await auditExport(room.teacher, room.students)).lost);
      for (const move of lost.slice(0, LOST_MOVES_SHOWN)) note(`Lost: ${move}`);
      await server.stop();
      requireFaultlessPlay(students);
      return lost.length;
    },
  };
}

/** Refused and wrong moves cost the server less, and would flatter it. */
function requireFaultlessPlay(students: SocketStudent[]): void {
  for (const { name, refusals, acknowledged } of students) {
    if (refusals.length > 0) throw new Error(`${name} had a move refused: ${refusals[0]}`);
    if (acknowledged.some(({ verdict }) => verdict !== 'right')) {
      throw new Error(`${name} made a move that was not judged right`);
    }
  }
}
