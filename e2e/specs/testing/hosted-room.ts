import { Teacher } from '../../driver/teacher';
import { closeAll, joinStudents, SocketTeacher } from '../../support/socket-client';
import { test as base } from '../../support/test';

/**
 * `teacher` is a console in the browser, with no idle clock. `observer` sees the same room from a
 * socket, to tell what a control really did. `join` brings students, who wait until told to play.
 */
export const test = base.extend({
  teacher: async ({ page }, use) => use(await Teacher.host(page)),
  observer: [
    async ({ teacher, server }, use) => {
      const links = { code: teacher.code, teacherUrl: teacher.page.url() };
      const observer = new SocketTeacher(server.url, links);
      await observer.configure({ idleSeconds: null, botPaceMs: 0 });
      await use(observer);
      observer.close();
    },
    { auto: true },
  ],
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
});

/** Answers every Election as if it needed no OK. */
export function forgetOk(right) {
  return { ...right, sends: right.sends.filter(({ kind }) => kind !== 'ok') };
}
