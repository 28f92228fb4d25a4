import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { noneTouched } from '../../shared/classroom';
import { SERVER_LIMITS } from '../limits';
import { Audience } from './audience';
import { Client } from './client';
import { CommandQueue } from './command-queue';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const student = (tokenHash, isBackedUp = () => false) =>
  new Client({ role: 'student', tokenHash }, { isBackedUp });

function drain(queue, serve = () => undefined) {
  const served = [];
  for (; queue.anyReady; queue.endTurn()) {
    while (queue.anyReady) queue.serveNext((_, { id }) => (served.push(id), serve()));
  }
  return served;
}

describe('the command queue', () => {
  it('serves clients in rotation', () => {
    const queue = new CommandQueue(() => undefined);
    const [hasty, patient] = [student('a'), student('b')];
    for (const id of ['a1', 'a2', 'a3']) queue.add(hasty, { id });
    queue.add(patient, { id: 'b1' });
    expect(drain(queue)).toEqual(['a1', 'b1', 'a2', 'a3']);
  });

  it('serves a client once a turn', () => {
    const queue = new CommandQueue(() => undefined);
    const client = student('a');
    for (const id of ['a1', 'a2']) queue.add(client, { id });
    queue.serveNext(() => undefined);
    expect(queue.anyReady).toBe(false);
    queue.endTurn();
    expect(drain(queue)).toEqual(['a2']);
  });

  it('holds a client to its rate, after a burst', () => {
    const queue = new CommandQueue(() => undefined);
    const client = student('a');
    const servedIn = (ms) => {
      let served = 0;
      for (let elapsed = 0; elapsed < ms; elapsed++) {
        while (queue.add(client, { id: 'c' }));
        served += drain(queue).length;
        vi.advanceTimersByTime(1);
      }
      return served;
    };
    expect(servedIn(1_000)).toBeGreaterThan(2 * SERVER_LIMITS.commandsPerSecond);
    expect(servedIn(1_000)).toBe(SERVER_LIMITS.commandsPerSecond);
  });

  it('makes a client with costly commands rest', () => {
    const queue = new CommandQueue(() => undefined);
    const client = student('a');
    while (queue.add(client, { id: 'c' }));
    expect(drain(queue, () => vi.advanceTimersByTime(100))).toHaveLength(3);
  });
});

describe('the audience', () => {
  it('holds back the view of a slow client until its link clears', () => {
    let backedUp = true;
    const audience = new Audience(() => undefined);
    const [slow, quick] = [student('slow', () => backedUp), student('quick')];
    audience.add(slow);
    audience.add(quick);
    expect([audience.takeUrgent(), audience.takeUrgent()]).toEqual([quick, undefined]);
    backedUp = false;
    vi.runAllTimers();
    expect(audience.takeUrgent()).toBe(slow);
  });

  it('tells a move at once to those it concerns, and many moves to the console as one', () => {
    const audience = new Audience(() => undefined);
    const [concerned, other] = [student('a'), student('b')];
    const teacher = new Client({ role: 'teacher' }, { isBackedUp: () => false });
    for (const client of [concerned, other, teacher]) audience.add(client);
    const told = () => {
      const clients = [];
      for (let client; (client = audience.takeUrgent()); client.stale = undefined)
        clients.push(client);
      return clients;
    };
    told();
    for (let move = 0; move < 10; move++) {
      audience.noteChanges({ ...noneTouched(), seats: new Set(['a']) });
      expect(told()).toEqual([concerned]);
    }
    vi.runAllTimers();
    expect(told()).toEqual([teacher]);
  });
});
