import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../../../shared/model/message';
import type { Random } from '../../../shared/model/random';
import { pick, randomBelow, seededRandom } from '../../../shared/model/random';
import type { WrittenRound } from '../../../shared/teaching/rounds';
import { auditExport } from '../../support/audit-export';
import type { Sightings } from '../../support/audit-runs';
import { auditRuns, recordSightings } from '../../support/audit-runs';
import { BULLY_LESSON, RING_LESSON } from '../../support/plans';
import type { SocketStudent, SocketTeacher } from '../../support/socket-client';
import { closeAll, hostRoom, joinStudents } from '../../support/socket-client';
import { until } from '../../support/until';

const STUDENTS = 18;
const LONGEST_THOUGHT_MS = 20;
const SLIP_CHANCE = 0.08;
const DROP_CHANCE = 0.03;

const ROUNDS: WrittenRound[] = [
  BULLY_LESSON,
  { ...BULLY_LESSON, algorithm: 'bully-tanenbaum', mode: 'consequences' },
  { lesson: 'winner-dies' },
  RING_LESSON,
  { ...RING_LESSON, algorithm: 'ring-chang-roberts', mode: 'consequences' },
  { ...RING_LESSON, algorithm: 'ring-list' },
];

/** A class that plays round after round, badly and on bad Wi-Fi, and remembers all that it was told. */
export class SoakedRoom {
  /** Commands that were sent again after their acknowledgement. */
  echoes = 0;
  drops = 0;
  readonly #problems: string[] = [];
  readonly #sightings: Sightings;
  readonly #random: Random;
  #teaching: Promise<void> | undefined;
  #stopping = false;

  static async open(url: string, seed: number): Promise<SoakedRoom> {
    const teacher = await hostRoom(url, BULLY_LESSON, { idleSeconds: 1, botPaceMs: 10 });
    return new SoakedRoom(teacher, await joinStudents(teacher, STUDENTS), seed);
  }

  private constructor(
    readonly teacher: SocketTeacher,
    readonly students: SocketStudent[],
    seed: number,
  ) {
    this.#random = seededRandom(seed);
    this.#sightings = recordSightings(students);
  }

  get moves(): number {
    return this.students.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
  }

  /** The first student never plays, so that bots write to the log too. */
  begin(): void {
    this.students[0]?.lookAway();
    for (const student of this.students.slice(1)) {
      student.play({
        think: () => sleep(this.#random() * LONGEST_THOUGHT_MS),
        slip: (right) => this.#answer(student, right),
      });
    }
    this.#teaching = this.#teach().catch((error) => void this.#problems.push(String(error)));
  }

  /** Sends an old move again under its id, as a phone does that never heard the answer. */
  async echo(): Promise<void> {
    const student = pick(this.#random, this.students);
    const move = student?.acknowledged.at(-1 - randomBelow(this.#random, 3));
    if (!student || !move) return;
    const { id, run, input, answer, verdict } = move;
    const result = await student.send({ type: 'move', task: run, input: input.serial, answer }, id);
    this.echoes++;
    if (result.ok && result.verdict === verdict) return;
    this.#problems.push(
      `${student.name}'s ${verdict} move, repeated, got ${JSON.stringify(result)}`,
    );
  }

  /** A process of some table crashes. The round may have ended meanwhile, so a refusal is fine. */
  async crashProcess(): Promise<void> {
    const student = pick(this.#random, this.students);
    if (!student?.seat) return;
    const fault = { crash: student.seat.id };
    await this.teacher.send({ type: 'fault', table: student.tableNumber, fault });
  }

  /** Lets the last commands be answered, and has bots finish the round. */
  async finish(): Promise<void> {
    this.#stopping = true;
    for (const student of this.students) student.stopPlaying();
    await this.#teaching;
    await until('every move is answered', () => this.students.every(({ atRest }) => atRest));
    await this.teacher.must({ type: 'finish' });
    await this.teacher.roundOver();
  }

  async audit(): Promise<string[]> {
    const { lost, unacknowledged } = await auditExport(this.teacher, this.students);
    return [
      ...this.#problems,
      ...lost.map((move) => `lost: ${move}`),
      ...unacknowledged.map((move) => `doubled or invented: ${move}`),
      ...(await auditRuns(this.teacher, this.students, this.#sightings)),
    ].map((problem) => `room ${this.teacher.code}: ${problem}`);
  }

  close(): void {
    this.#stopping = true;
    for (const student of this.students) student.stopPlaying();
    closeAll(this.teacher, ...this.students);
  }

  async #teach(): Promise<void> {
    while (!this.#stopping) {
      await this.teacher.start(pick(this.#random, ROUNDS));
      await this.teacher.sees(
        'the round is over',
        ({ delivery }) => this.#stopping || delivery.tables.every(({ outcome }) => outcome),
      );
    }
  }

  #answer(student: SocketStudent, right: Answer): Answer {
    if (this.#random() < DROP_CHANCE) {
      this.drops++;
      // Just after the move has left, so that the acknowledgement is what gets lost.
      setImmediate(() => student.online && student.drop());
    }
    return this.#random() < SLIP_CHANCE ? { sends: right.sends.slice(1) } : right;
  }
}
