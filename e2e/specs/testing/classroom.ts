import { Classroom } from '../../driver';
import { test as base } from '../../support/test';

/** `host` opens a room in which the teacher, the projector and each student have their own browser. */
export const test = base.extend({
  host: async ({ browser, server }, use) => {
    const rooms = [];
    await use(async (choice, seed) => {
      rooms.push(await Classroom.host({ browser, server, seed }, choice));
      return rooms.at(-1);
    });
    for (const room of rooms) await room.close();
  },
});
