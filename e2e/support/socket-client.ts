import type { RoomRequest, Settings } from '../../shared/protocol';
import type { StudentOptions } from './socket-student';
import { SocketStudent } from './socket-student';
import { createRoom, SocketTeacher } from './socket-teacher';
import type { Dial } from './wire';

export * from './connection';
export * from './socket-student';
export * from './socket-teacher';

/** Opens a room on the server at `url`, and its console. */
export async function hostRoom(
  url: string,
  plan: RoomRequest,
  settings?: Partial<Settings>,
  dial?: Dial,
): Promise<SocketTeacher> {
  const teacher = new SocketTeacher(url, await createRoom(url, plan), dial);
  await teacher.sees('the console is open', () => true);
  if (settings) await teacher.configure(settings);
  return teacher;
}

/** `count` students join at once, as "Student 1" and so on from `first`. A teacher will do as `room`. */
export function joinStudents(
  room: { url: string; code: string },
  count: number,
  { first = 1, dial }: Pick<StudentOptions, 'dial'> & { first?: number } = {},
): Promise<SocketStudent[]> {
  const join = (index: number): Promise<SocketStudent> =>
    new SocketStudent(room, `Student ${first + index}`, { dial }).join();
  return Promise.all(Array.from({ length: count }, (_, index) => join(index)));
}

/** Clients reconnect for ever, so a test must close the ones that it made. */
export function closeAll(...clients: { close(): void }[]): void {
  for (const client of clients) client.close();
}
