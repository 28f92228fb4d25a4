import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveRows, noneTouched } from '.';
import { pick, randomBelow, seededRandom } from '../model/random';
import { RequestError } from '../protocol';
import { LESSONS } from '../teaching/lessons';
import { TestRoom } from './testing/test-room';

/** One thing that might happen in a lecture. Many are refused, which is part of the test. */
function happen(hall, random) {
  const any = (...choices) => pick(random, choices);
  const device = any(...hall.devices());
  const student = device && hall.idOf(device);
  const { table, network, seat } = device ? hall.view(device) : {};
  const run = table?.run;
  const id = any(...(seat?.knownIds ?? [1]));
  const busy = any(...hall.devices().filter((candidate) => hall.rightMove(candidate)));
  if (busy && random() < 0.6) return hall.move(busy, random() < 0.2 ? { sends: [] } : undefined);

  const teacher = (command) => () => hall.teacher(command);
  const own = (command) => () => hall.student(device, command);
  const number = 1 + randomBelow(random, 3);
  const { id: lesson } = any(...LESSONS);
  any(
    () => hall.join(1, { table: number }),
    () => hall.start(),
    teacher({ type: 'plan', plan: { lesson, mode: any('guided', 'consequences') } }),
    teacher({ type: 'settings', settings: { seating: any('even', 'chosen', 'seminar') } }),
    teacher({ type: 'settings', settings: { tableSize: any(2, 3, 5, 7), selfPaced: true } }),
    teacher({ type: 'fault', fault: any({ crash: id }, { recover: id }, { crashLeader: {} }) }),
    teacher({ type: 'move-student', student, table: number }),
    teacher(any({ type: 'remove', student }, { type: 'give-back', student, device: number })),
    teacher(any({ type: 'close-round' }, { type: 'pause', paused: random() < 0.2 })),
    teacher({ type: 'finish', table: number }),
    teacher({ type: 'ask-predictions', open: true }),
    teacher({ type: 'play-on', run: any(...hall.room.runs.keys()), steps: number }),
    own({ type: 'predict', winner: 'none', messages: number }),
    own({ type: 'hint', run, input: seat?.inputs[0]?.serial, stage: number }),
    own(any({ type: 'reclaim' }, { type: 'choose-table', table: number })),
    own({ type: 'next-lesson', run }),
    own({ type: 'deliver', run, input: network?.offers[0]?.serial }),
  )();
}

const everything = (hall) => ({
  students: hall.devices().map(hall.view),
  console: hall.console(),
  projector: hall.projector(),
  moves: [...moveRows(hall.room, 'en')],
});

function expectAllChangesTold(hall, before) {
  const { everyone, students } = hall.touched;
  for (const [device, old] of before) {
    if (!everyone && !students.has(device)) expect(hall.view(device)).toEqual(old);
  }
}

test('whatever happens, each change is told, the log replays, and no table is stuck', () => {
  const lecture = (seed) => {
    const random = seededRandom(seed);
    const hall = new TestRoom();
    hall.join(7);
    for (let step = 0; step < 120; step += 1) {
      if (random() < 0.1) hall.wait(pick(random, [0, 2_000, 50_000]));
      const before = new Map(hall.devices().map((device) => [device, hall.view(device)]));
      hall.touched = noneTouched();
      try {
        happen(hall, random);
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
      }
      expectAllChangesTold(hall, before);
    }

    const live = everything(hall);
    hall.restart();
    expect(everything(hall)).toEqual(live);

    hall.teacher({ type: 'pause', paused: false });
    hall.wait(24 * 3_600_000);
    for (const table of hall.room.round?.tables.values() ?? []) {
      if (!table.network) expect(table.stored.end).toBeDefined();
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.nat()), lecture), { seed: 1, numRuns: 40 });
});
