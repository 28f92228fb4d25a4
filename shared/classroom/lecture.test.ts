import { describe, expect, test } from 'vitest';
import { openingEntry, roomFrom, studentView } from '.';
import { refusal, TestRoom } from './testing/test-room';

const COURSE = {
  title: 'Week 7',
  rounds: [
    { lesson: 'coordinator-crashed', questions: ['winner'] },
    { lesson: 'ring-several-starters', closedBook: true },
  ],
};

const scenariosOf = ({ room }) => [...room.round.tables.values()].map((t) => t.stored.scenario);
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

function started(request, students = 25) {
  const hall = new TestRoom(request);
  hall.join(students);
  hall.start();
  return hall;
}

describe('the Next button', () => {
  test('leads through every step of every round, and stops at the end', () => {
    const hall = new TestRoom({ course: COURSE });
    hall.join(5);
    const seen = [];
    for (let { next } = hall.console().lecture; next; { next } = hall.console().lecture) {
      seen.push(`${next.round} ${next.name}`);
      hall.next();
      expect(hall.console().lecture.step).toBe(next.name);
    }
    const afterPlay = ['play', 'debrief', 'summary', 'discuss', 'answer'];
    expect(seen).toEqual([
      '0 predict',
      ...afterPlay.toSpliced(2, 0, 'reveal').map((step) => `0 ${step}`),
      ...afterPlay.map((step) => `1 ${step}`),
    ]);
    expect(refusal(hall, hall.next)).toBe('no-change');
    const { lecture } = hall.console();
    hall.restart();
    expect(hall.console().lecture).toEqual(lecture);
  });

  test('has no summary of counts that routine messages make up', () => {
    const hall = started({ lesson: 'raft-first-election' }, 5);
    expect(hall.console().lecture.current.steps).toEqual(['play', 'debrief', 'discuss', 'answer']);
  });

  test('takes one step for a double click, and none for the projector', () => {
    const hall = new TestRoom({ course: COURSE });
    hall.teacher({ type: 'next', after: 0 });
    expect(refusal(hall, () => hall.teacher({ type: 'next', after: 0 }))).toBe('repeated');
    const next = { type: 'next', after: 1 };
    expect(refusal(hall, () => hall.send({ role: 'projector' }, next))).toBe('forbidden');
  });

  test('has bots finish the tables at no cost, and goes back as far as the debrief', () => {
    const hall = started({ course: COURSE }, 5);
    hall.next();
    hall.wait(1);
    expect(hall.projector().show).toBe('replay');
    expect(hall.results().map(({ total }) => total.missed)).toEqual([0, 0, 0, 0, 0]);
    hall.next();
    expect(hall.projector().show).toBe('summary');
    hall.next({ back: true });
    expect(hall.projector().show).toBe('replay');
    expect(refusal(hall, () => hall.next({ back: true }))).toBe('no-change');
  });
});

describe('a course', () => {
  test('can be replaced in mid-lecture, and a bad one changes nothing', () => {
    const hall = started({ course: COURSE });
    const rounds = [COURSE.rounds[0], { lesson: 'bully-worst-case' }];
    hall.teacher({ type: 'course', course: { ...COURSE, rounds } });
    expect(hall.console().plan.lesson).toBe('bully-worst-case');
    const course = { ...COURSE, rounds: [{ lesson: 'none' }] };
    expect(refusal(hall, () => hall.teacher({ type: 'course', course }))).toBe('invalid-course');
    expect(hall.teacher({ type: 'course', course: hall.console().lecture.course })).toEqual({
      unchanged: true,
    });
  });

  test('reaches a phone in its own language alone', () => {
    const hall = started({ course: COURSE }, 5);
    const { table, next } = studentView(hall.room, 's1', hall, 'es');
    expect(table.lesson.title).toEqual({ es: 'El coordinador se ha caído' });
    expect(JSON.stringify([table, next])).not.toMatch(/"(en|pt)"/);
  });

  test('refuses hints in a closed-book round', () => {
    const hall = started({ lesson: 'coordinator-crashed', closedBook: true }, 5);
    const device = hall.devices().find(hall.rightMove.bind(hall));
    const { run, input } = hall.rightMove(device);
    expect(hall.view(device).table.closedBook).toBe(true);
    const hint = { type: 'hint', run, input, stage: 1 };
    expect(refusal(hall, () => hall.student(device, hint))).toBe('forbidden');
  });
});

describe('set-ups', () => {
  test('differ by table in a course, and not in a lesson asked for alone', () => {
    expect(distinct(scenariosOf(started({ course: COURSE })))).toBe(5);
    expect(distinct(scenariosOf(started({ lesson: 'coordinator-crashed' })))).toBe(1);
  });

  test('follow the seed, which differs by room unless it is given', () => {
    const ring = (seed) => scenariosOf(started({ lesson: 'ring-several-starters', seed }));
    expect(ring(7)).toEqual(ring(7));
    expect(ring(7)).not.toEqual(ring(8));
    const seedOf = (teacherHash) =>
      roomFrom(openingEntry({ teacherHash, plan: { course: COURSE } })).lecture.seed;
    expect(seedOf('ab')).not.toBe(seedOf('ba'));
  });
});
