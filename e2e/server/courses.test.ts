import { describe, expect, it } from 'vitest';
import { COURSE_LIMITS } from '../../shared/teaching/rounds/limits';
import { classOf, playRound, testServer } from './testing/harness';

const scenario = { algorithm: 'bully', processes: [1, 2, 3], events: [{ at: 0, start: 1 }] };

/** Within every other limit, and of exactly this size. */
function courseOfBytes(bytes) {
  const rounds = Array.from({ length: COURSE_LIMITS.rounds }, () => ({
    scenario,
    briefing: '語'.repeat(1_000),
    discuss: '語'.repeat(500),
    modelAnswer: '',
  }));
  const course = { title: 'Large', rounds };
  for (const round of rounds) {
    const missing = bytes - Buffer.byteLength(JSON.stringify(course));
    round.modelAnswer = 'x'.repeat(Math.min(missing, COURSE_LIMITS.textLength));
  }
  expect(Buffer.byteLength(JSON.stringify(course))).toBe(bytes);
  return course;
}

describe('a course', () => {
  it('of the largest size fits in a request and in a command, and a larger one is told why not', async () => {
    const server = await testServer();
    const { teacher } = await classOf(server, 0);
    const post = (course) =>
      server.request('/api/rooms', { method: 'POST', body: JSON.stringify({ course, seed: 1 }) });

    const largest = courseOfBytes(COURSE_LIMITS.bytes);
    expect((await post(largest)).status).toBe(201);
    await teacher.must({ type: 'course', course: largest, upcoming: 0 });
    await teacher.sees('it has the course', ({ course }) => course.title === 'Large');

    const larger = courseOfBytes(COURSE_LIMITS.bytes + 1);
    const refusal = { error: 'invalid-course', detail: 'it may take up at most 250 kB' };
    expect(await (await post(larger)).json()).toEqual(refusal);
    expect(await teacher.send({ type: 'course', course: larger })).toMatchObject(refusal);
  });

  it('keeps its texts out of exports and headers, and an edit changes nothing that was played', async () => {
    const server = await testServer();
    const title = '=HYPERLINK("x")\r\nSet-Cookie: a=b';
    const room = await classOf(server, 3, { course: { title, rounds: [{ title, scenario }] } });
    const { tables } = await playRound(room);
    const { teacher, code, token } = room;

    async function everythingExported() {
      const paths = ['students.csv', 'moves.csv', 'gradebook.csv', `runs/${tables[0].run}`];
      const read = async (path) => {
        const response = await server.request(`/api/rooms/${code}/${path}`, { token });
        expect(response.status).toBe(200);
        expect(JSON.stringify([...response.headers])).not.toMatch(/HYPERLINK|cookie/i);
        // Two of them are UTF-16.
        return (await response.text()).replaceAll('\0', '');
      };
      return (await Promise.all(paths.map(read))).join();
    }

    const before = await everythingExported();
    expect(before).toContain('Student 1');
    expect(before).not.toContain('HYPERLINK');
    const course = { title: 'Other', rounds: [{ lesson: 'ring-one-starter' }] };
    await teacher.must({ type: 'course', course, upcoming: 1 });
    expect(await everythingExported()).toBe(before);
  });
});
