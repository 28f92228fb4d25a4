import { expect, test } from 'vitest';
import { SocketStudent } from '../support/socket-client';
import { until } from '../support/until';
import { classOf, closedAfterTest, testServer } from './testing/harness';

const SCENARIO = {
  algorithm: 'bully',
  processes: [1, 2, 3, 4, 5],
  down: [5],
  events: [{ at: 0, start: 1 }],
};

/** Every view that a client has had, as text. */
function tap(client) {
  client.views = [];
  client.onChange = () => client.views.push(JSON.stringify(client.view));
  return closedAfterTest(client);
}

/** Plays one fixed game, in which P2 slips, and gives all that each screen learns before the unmasking. */
async function overheard(server, seed) {
  const { teacher } = await classOf(server, 0, { scenario: SCENARIO, traitor: true, seed });
  const students = [];
  for (const name of ['Ana', 'Bo', 'Cy', 'Di'])
    students.push(await tap(new SocketStudent(teacher, name)).join());
  const projector = tap(await teacher.openProjector());
  await teacher.start();
  await until('all are seated', () => students.every(({ seat }) => seat));
  const traitor = students.find(({ task }) => task.secretRole.traitor);
  const run = traitor.task.id;
  const traitorSeat = traitor.seat.id;

  const replies = students.map(() => []);
  const ask = async (index, command) => {
    const reply = await students[index].send(command);
    replies[index].push({ ...reply, patch: undefined });
  };
  let slipped = false;
  const slip = (right, { seat }) => {
    if (slipped || seat.id !== 2) return right;
    slipped = true;
    return { sends: [] };
  };
  while (students.every(({ task }) => task)) {
    // An answer comes after the patches that were due, so every phone is then up to date.
    for (const index of students.keys()) await ask(index, { type: 'history', task: run });
    const mover = students.find(({ turn }) => turn);
    const reply = await mover.move(mover.turn, { slip });
    replies[students.indexOf(mover)].push({ ...reply, patch: undefined });
  }
  for (const index of [0, 1, 2]) {
    const hunt = await students[index].sees(
      'the hunt is on',
      ({ tasks: [task] }) => task?.question && task,
    );
    await ask(index, { type: 'reply', task: hunt.id, reply: null });
  }
  for (const index of students.keys()) await ask(index, { type: 'take-home' });
  expect(await teacher.send({ type: 'show', aside: 'slips' })).toMatchObject({ error: 'not-now' });
  await teacher.press({ type: 'next' });
  await projector.sees('it shows the hunt', ({ screen }) => screen.at === 'talk');
  const fetchRun = () => fetch(`${teacher.url}/api/rooms/${teacher.code}/runs/${run}`);
  expect((await fetchRun()).status).toBe(404);

  const alike = (value) =>
    JSON.stringify(value, (key, inner) => (key === 'clock' ? undefined : inner))
      .replaceAll(run, 'RUN')
      .replaceAll(teacher.code, 'CODE');
  const heard = {
    traitor: traitorSeat,
    projector: alike(projector.view),
    phones: students.map(({ view }, index) => alike([view, replies[index]])),
  };
  const others = [projector, ...students.filter((student) => student !== traitor)];
  expect(others.flatMap(({ views }) => views).join() + alike(replies)).not.toMatch(
    /"(verdict|wanted|struck|slips|unmasking|example|odd|traitor)":/,
  );

  await teacher.press({ type: 'next' });
  await projector.sees(
    'the traitor is unmasked',
    ({ screen }) => screen.unmasking?.seat === heard.traitor,
  );
  expect((await fetchRun()).status).toBe(200);
  return heard;
}

test('the same moves look the same to the others, whoever the traitor is', async () => {
  const server = await testServer();
  const games = new Map();
  for (let seed = 0; games.size < 2; seed += 1) {
    expect(seed).toBeLessThan(8);
    const game = await overheard(server, seed);
    games.set(game.traitor, game);
  }
  const [one, other] = games.values();
  expect(one.projector).toBe(other.projector);
  const ofLoyal = ({ phones }) => phones.filter((_, index) => !games.has(index + 1));
  expect(ofLoyal(one)).toHaveLength(2);
  expect(ofLoyal(one)).toEqual(ofLoyal(other));
});
