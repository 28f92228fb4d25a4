import { StudentPhone } from '../../driver/student';
import { closeAll, hostRoom, joinStudents } from '../../support/socket-client';
import { test as base, expect } from '../../support/test';

/** Five students and a dead sixth. */
export function bullyStartedBy(...starters) {
  const events = starters.map((start) => ({ at: 0, start }));
  return { algorithm: 'bully', processes: [1, 2, 3, 4, 5, 6], down: [6], events };
}

export function sends(kind, ...receivers) {
  return receivers.map((to) => ({ to, kind }));
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** A test of one student, Ana, on a phone. Her teacher and classmates are sockets. */
export const test = base.extend({
  viewport: { width: 360, height: 740 },

  phone: ({ page }, use) => use(new StudentPhone(page)),

  host: async ({ server }, use) => {
    const teachers = [];
    await use(async (plan = { scenario: bullyStartedBy(1) }, settings = {}) => {
      teachers.push(await hostRoom(server.url, plan, { idleSeconds: null, ...settings }));
      return teachers.at(-1);
    });
    closeAll(...teachers);
  },

  /** Starts a full table with Ana as process `id`. The others move only when told to. */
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

      const move = async (process) => {
        const student = others[process];
        await student.move(await student.sees(`P${process} has an input`, () => student.turn));
      };
      const allPlay = () => Object.values(others).forEach((student) => student.play());
      const ownMoves = async () => {
        const { run } = await teacher.sees('the table exists', (view) => view.tables[0]);
        return (await teacher.runFile(run)).steps.filter(({ process }) => process === id);
      };
      return { teacher, move, allPlay, ownMoves };
    });
    closeAll(...classmates);
  },
});
