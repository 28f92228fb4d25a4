import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { PLAYING_MS, REST_MS } from './bot-rests';
import { SLICE_MS, Turns } from './turns';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A room that gets one of its commands, views or duties done in each turn. */
function roomWith({ commands = 0, views = 0, duties = 0 }) {
  return {
    slices: [],
    workedAt: [],
    work(sliceMs) {
      this.slices.push(sliceMs);
      this.workedAt.push(performance.now());
      if (commands > 0) commands--;
      else if (views > 0) views--;
      else duties--;
      return [];
    },
    settle() {},
    get isAwaited() {
      return commands > 0;
    },
    get hasViewsToSend() {
      return views > 0;
    },
    get hasDutiesDue() {
      return duties > 0;
    },
  };
}

function play(turns, ...rooms) {
  for (const room of rooms) turns.request(room);
  vi.runAllTimers();
}

const timeTaken = ({ workedAt }) => workedAt.at(-1) - workedAt[0];

describe('a turn', () => {
  it('gives a slice to each room with a command waiting, and one to all the others', () => {
    const awaited = [1, 2].map(() => roomWith({ commands: 1 }));
    const others = [1, 2, 3, 4].map(() => roomWith({ views: 1 }));
    play(new Turns({}), ...awaited, ...others);
    for (const room of awaited) expect(room.slices).toEqual([SLICE_MS]);
    for (const room of others) expect(room.slices).toEqual([SLICE_MS / 4]);
  });
});

describe('bots with much to do', () => {
  it('rest while another room is playing, and still finish', () => {
    const bots = roomWith({ commands: 1, duties: 3 });
    play(new Turns({}), roomWith({ commands: 1 }), bots);
    expect(bots.workedAt).toHaveLength(4);
    expect(timeTaken(bots)).toBeGreaterThanOrEqual(3 * REST_MS);
  });

  it('do not rest for their own room, or for one that has gone quiet', () => {
    const turns = new Turns({});
    play(turns, roomWith({ commands: 1 }));
    vi.advanceTimersByTime(PLAYING_MS);
    const bots = roomWith({ commands: 2, duties: 3 });
    play(turns, bots);
    expect(bots.workedAt).toHaveLength(5);
    expect(timeTaken(bots)).toBeLessThan(REST_MS);
  });

  it('hold back no view of their room', () => {
    const room = roomWith({ views: 3, duties: 1 });
    play(new Turns({}), roomWith({ commands: 1 }), room);
    expect(room.workedAt[2] - room.workedAt[0]).toBeLessThan(REST_MS);
  });
});
