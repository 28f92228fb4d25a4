import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { noneTouched } from '../../shared/classroom';
import { Audience } from './audience';
import { CommandQueue } from './command-queue';
import { RoomContext } from './context';
import { Ticks } from './ticks';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const student = (tokenHash) => ({ identity: { role: 'student', tokenHash } });
const room = { everyone: new Map([[1, { id: 1, tokenHash: 'a', merged: [] }]]) };

describe('a tick', () => {
  it('comes at once on a quiet server, and otherwise after the gap', async () => {
    const ticks = new Ticks(25);
    const waitForTick = async () => {
      const askedAt = performance.now();
      const ticked = ticks.next();
      await vi.runAllTimersAsync();
      await ticked;
      return performance.now() - askedAt;
    };
    expect([await waitForTick(), await waitForTick()]).toEqual([0, 25]);
    vi.advanceTimersByTime(25);
    expect(await waitForTick()).toBe(0);
  });

  it('shares its time among the rooms that have work', async () => {
    const ticks = new Ticks(25);
    const sharesOf = async (rooms) => {
      const shares = Array.from({ length: rooms }, () => ticks.next());
      await vi.runAllTimersAsync();
      return Promise.all(shares);
    };
    const [whole] = await sharesOf(1);
    expect(await sharesOf(2)).toEqual([whole / 2, whole / 2]);
  });
});

describe('the command queue', () => {
  function queueOf(...ids) {
    const [queue, clients] = [new CommandQueue(), { a: student('a'), b: student('b') }];
    for (const id of ids) queue.add({ client: clients[id[0]], id });
    return queue;
  }
  const tick = (queue) => [...queue.oneFromEach()].map(({ id }) => id);

  it('serves each client once a tick, in order', () => {
    const queue = queueOf('a1', 'a2', 'a3', 'b1');
    expect([tick(queue), tick(queue), tick(queue)]).toEqual([['a1', 'b1'], ['a2'], ['a3']]);
    expect(queue.isEmpty).toBe(true);
  });

  it('begins with the clients that the last tick had no time for', () => {
    const queue = queueOf('a1', 'a2', 'b1');
    queue.oneFromEach().next();
    expect(tick(queue)).toEqual(['b1', 'a2']);
  });
});

describe('the audience', () => {
  function audienceOf(...clients) {
    const audience = new Audience(() => undefined);
    const socket = { nsp: { sockets: new Set(clients) } };
    for (const client of clients) audience.add(Object.assign(client, { socket }));
    return { audience, told: (most = Infinity) => audience.takeDue(most) };
  }

  it('leaves those whom a turn has no time for to the next', () => {
    const clients = ['a', 'b', 'c'].map(student);
    const { told } = audienceOf(...clients);
    expect([told(2), told(2)]).toEqual([clients.slice(0, 2), clients.slice(2)]);
  });

  it('holds back the view of a slow client until its link clears', () => {
    const [slow, quick] = [{ ...student('slow'), isBackedUp: true }, student('quick')];
    const { told } = audienceOf(slow, quick);
    expect(told()).toEqual([quick]);
    slow.isBackedUp = false;
    vi.runAllTimers();
    expect(told()).toEqual([slow]);
  });

  it('tells a move at once to those it concerns, and many moves to the console as one', () => {
    const [concerned, teacher] = [student('a'), { identity: { role: 'teacher' } }];
    const { audience, told } = audienceOf(concerned, student('b'), teacher);
    told();
    for (let move = 0; move < 10; move++) {
      audience.noteChanges(room, { ...noneTouched(), players: new Set([1]) });
      expect(told()).toEqual([concerned]);
    }
    vi.runAllTimers();
    expect(told()).toEqual([teacher]);
  });

  it('tells news for everyone first to the screens', () => {
    const [phone, projector] = [student('a'), { identity: { role: 'projector' } }];
    const { audience, told } = audienceOf(phone, projector);
    told();
    audience.noteChanges(room, { ...noneTouched(), everyone: true });
    expect(told()).toEqual([projector, phone]);
  });
});

describe("a room's clock", () => {
  const HOUR_MS = 3_600_000;

  it.each([
    ['while the server runs', () => Date.now()],
    ['while it was stopped', () => Date.now() + HOUR_MS],
  ])('goes on when the wall clock is set back %s', (_, lastActiveAt) => {
    const began = lastActiveAt();
    const presence = new RoomContext({ devices: new Map() }, began);
    vi.setSystemTime(began - HOUR_MS);
    vi.advanceTimersByTime(1_000);
    expect(presence.readClock()).toBe(false);
    expect(presence).toMatchObject({ now: began + 1_000, loadedAt: began, date: Date.now() });
  });

  it('starts every wait anew after a sleep, or a jump ahead', () => {
    const presence = new RoomContext({ devices: new Map() }, 0);
    vi.setSystemTime(Date.now() + HOUR_MS);
    expect(presence.readClock()).toBe(true);
    expect([presence.loadedAt, presence.offlineSince('a')]).toEqual([Date.now(), Date.now()]);
  });
});
