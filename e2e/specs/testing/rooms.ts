import { expect } from '@playwright/test';
import { Classroom, StudentPhone, Teacher } from '../../driver';
import { PHONE } from '../../driver/classroom';
import { BULLY_LESSON } from '../../support/plans';
import { closeAll, hostRoom, joinStudents } from '../../support/socket-client';
import { bullyStartedBy } from './plays';
import { test as base } from './servers';

/** Left on the shared server, a room's bots would play on through the following tests. */
async function deleteRoom({ url, code, destination }) {
  const headers = { authorization: `Bearer ${destination.credentials.token}` };
  // The test may have left the server dead.
  await fetch(`${url}/api/rooms/${code}`, { method: 'DELETE', headers }).catch(() => {});
}

/** Whoever a test does not look at is a socket, which costs far less than a page. */
export const test = base.extend({
  /** Opens a room that draws alike every time and has no idle clock, and gives its teacher as a socket. */
  host: async ({ server }, use) => {
    const teachers = [];
    await use(async (plan = { scenario: bullyStartedBy(1) }, settings = {}) => {
      const seeded = { seed: 1, ...plan };
      teachers.push(await hostRoom(server.url, seeded, { idleSeconds: null, ...settings }));
      return teachers.at(-1);
    });
    closeAll(...teachers);
    await Promise.all(teachers.map(deleteRoom));
  },

  /** What the room of `teacher` and `observer` is opened with. */
  opening: [BULLY_LESSON, { option: true }],

  /** The room of `teacher` and `join`, from a socket: it tells what a control really did. */
  observer: async ({ host, opening }, use) => use(await host(opening, { botPaceMs: 0 })),

  /** The console of that room, on `page`. */
  teacher: async ({ page, observer }, use) => {
    await page.goto(`teach/${observer.code}#${observer.destination.credentials.token}`);
    const teacher = new Teacher(page, observer.code);
    await teacher.waitForStudents(0);
    await use(teacher);
  },

  /** Brings socket students to that room. They wait until told to play. */
  join: async ({ observer, teacher }, use) => {
    const everyone = [];
    await use(async (count) => {
      const students = await joinStudents(observer, count, { first: everyone.length + 1 });
      everyone.push(...students);
      await teacher.waitForStudents(everyone.length);
      return students;
    });
    closeAll(...everyone);
  },

  /** A student's phone, on `page`. */
  phone: ({ page }, use) => use(new StudentPhone(page)),

  /** Opens a page on another device, with its own storage. By default it is a phone. */
  newDevice: async ({ browser }, use) => {
    const devices = [];
    await use(async (viewport = PHONE, options = {}) => {
      const context = await browser.newContext({ viewport, ...options });
      devices.push(context);
      return context.newPage();
    });
    await Promise.all(devices.map((context) => context.close()));
  },

  /** Starts a full table with Ana on `phone` as process `id`. The others move only when told to. */
  seatAna: async ({ host, phone }, use) => {
    const classmates = [];
    await use(async (id, plan, settings) => {
      const teacher = await host(plan, settings);
      const { processes, down = [] } = plan.scenario;
      const others = {};
      // Seats are dealt in the order of joining, lowest id first.
      for (const process of processes.filter((p) => !down.includes(p)).sort((a, b) => a - b)) {
        if (process === id) await phone.join(`join/${teacher.code}`, { name: 'Ana' });
        else [others[process]] = await joinStudents(teacher, 1, { first: process });
      }
      classmates.push(...Object.values(others));
      await teacher.start();
      expect(await phone.process()).toBe(id);
      // The heading comes before the algorithm does, whose download a test's outage would cut off.
      await expect(phone.page.getByText('Loading…')).toHaveCount(0);

      const move = async (process) => {
        const student = others[process];
        await student.move(await student.sees(`P${process} has an input`, () => student.turn));
      };
      const allPlay = () => Object.values(others).forEach((student) => student.play());
      const ownMoves = async () => {
        const { run } = await teacher.sees('the table exists', (view) => view.delivery.tables[0]);
        return (await teacher.runFile(run)).steps.filter(({ process }) => process === id);
      };
      return { teacher, move, allPlay, ownMoves };
    });
    closeAll(...classmates);
  },

  /** Opens the demo driver's room, in which everyone has a browser. It is the dearest by far. */
  classroom: async ({ browser, server }, use) => {
    const rooms = [];
    await use(async (choice, seed) => {
      rooms.push(await Classroom.host({ browser, server, seed }, choice));
      return rooms.at(-1);
    });
    for (const room of rooms) await room.close();
  },
});
