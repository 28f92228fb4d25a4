// The other end of `bystanders.ts`: one room that plays round after round at a steady pace.
import { bareWire } from '../support/bare-wire';
import { BULLY_LESSON } from '../support/plans';
import { hostRoom, joinStudents } from '../support/socket-client';
import { playRound } from './game-subject';
import { steadyPace } from './pace';

const STUDENTS = 100;
const MOVES_PER_SECOND = 100;

process.on('disconnect', () => process.exit());

const teacher = await hostRoom(process.argv[2]!, BULLY_LESSON, { idleSeconds: null }, bareWire);
const students = await joinStudents(teacher, STUDENTS, { dial: bareWire });
const { wait } = steadyPace(MOVES_PER_SECOND);
const tookMs: number[] = [];
let isAsked = true;

// An answer waits for the next acknowledgement, so that a move that is being held up is in it.
function onMove(move: { tookMs: number }): void {
  tookMs.push(move.tookMs);
  if (isAsked) process.send?.(tookMs.splice(0));
  isAsked = false;
}

process.on('message', () => (isAsked = true));
for (const student of students) student.play({ think: wait, onMove });
for (let after = 0; ; after++) await playRound(teacher, students, after);
