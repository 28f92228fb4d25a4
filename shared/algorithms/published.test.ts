import { describe, expect, test } from 'vitest';
import { randomOrder, simulate } from '../sim/simulate';
import { BULLIES, starting, upTo, worstCase } from '../sim/testing/scenarios';
import { algorithmNamed } from '.';

// Figures come from the source that each group names. "Derived" ones follow from the rules.

const play = (scenario, order?) => simulate(algorithmNamed(scenario.algorithm), scenario, order);

const everyoneStarts = (processes) => ({
  algorithm: 'ring-chang-roberts',
  processes,
  events: starting(...upTo(processes.length)),
});

describe('UIUC ECE428, spring 2023, homework 2, question 4', () => {
  test('P3 notices that P6 is down: 12 messages in 4 delays', () => {
    const result = play({ ...worstCase('bully-coulouris', 6), events: starting(3), delay: 1 });
    expect(result).toMatchObject({ outcome: 'elected', leader: 5, total: 12, ticks: 4 });
    expect(Object.values(result.sentBy)).toEqual([0, 0, 2, 3, 7, 0]);
    expect(Object.values(result.receivedBy)).toEqual([1, 1, 3, 3, 2, 0]);
  });
});

describe('UIUC ECE428, lecture 13', () => {
  test('Bully at best: N−2 messages in one delay', () => {
    const result = play({ ...worstCase('bully-coulouris', 8), events: starting(7), delay: 1 });
    expect(result).toMatchObject({ leader: 7, total: 6, ticks: 1 });
  });

  test('Bully at worst: N(N−1)/2 Elections in four delays (the other counts are derived)', () => {
    expect(play({ ...worstCase('bully', 8), delay: 1 })).toMatchObject({
      leader: 7,
      ticks: 4,
      messages: { election: 28, ok: 21, coordinator: 6 },
    });
  });
});

describe('UIUC ECE428, lecture 12', () => {
  const ring = { algorithm: 'ring', processes: [3, 32, 5, 80, 6, 12], delay: 1 };
  const twoStarters = { processes: [1, 2, 3], events: starting(1, 2) };

  test('the successor of the highest starts: 3N−1 messages, one after another', () => {
    const result = play({ ...ring, events: starting(6) });
    expect(result).toMatchObject({ leader: 80, total: 17, ticks: 17 });
  });

  test('the highest starts: 2N messages', () => {
    expect(play({ ...ring, events: starting(80) })).toMatchObject({ leader: 80, total: 12 });
  });

  test.each([
    ['ring', 'twice', { election: 9, elected: 6 }],
    ['ring-chang-roberts', 'once', { election: 5, elected: 3 }],
  ])('with two starters, %s announces %s (counts derived)', (algorithm, _laps, messages) => {
    expect(play({ algorithm, ...twoStarters })).toMatchObject({ leader: 3, messages });
  });

  test('everyone starts and ids rise: 2N−1 Elections', () => {
    expect(play(everyoneStarts([1, 2, 3, 4, 5])).messages).toEqual({ election: 9, elected: 5 });
  });

  test('the id of a dead winner circles for ever (set-up derived)', () => {
    const events = [...starting(1), { at: 2, crash: 4 }];
    const scenario = { algorithm: 'ring-chang-roberts', processes: [1, 4, 2, 3], delay: 1, events };
    expect(play(scenario).outcome).toBe('endless');
  });
});

describe('Chang and Roberts, 1979, as course notes cite them', () => {
  test('everyone starts and ids fall: N(N+1)/2 Elections', () => {
    expect(play(everyoneStarts([5, 4, 3, 2, 1])).messages).toEqual({ election: 15, elected: 5 });
  });
});

describe('Colorado State CS551, the ring election example', () => {
  test('the list ring skips a dead process, and the trace adds up to 10 messages', () => {
    const processes = [3, 5, 0, 1, 4, 6];
    const result = play({ algorithm: 'ring-list', processes, down: [6], events: starting(3) });
    expect(result).toMatchObject({ outcome: 'elected', leader: 5, total: 10 });
  });
});

describe('Spanish Wikipedia, the figure in "Algoritmo abusón"', () => {
  test('7 is down and 4 notices (ids from 0 assumed, counts derived)', () => {
    const processes = [0, ...upTo(7)];
    expect(play({ algorithm: 'bully', processes, down: [7], events: starting(4) })).toMatchObject({
      outcome: 'elected',
      leader: 6,
      messages: { election: 6, ok: 3, coordinator: 6 },
    });
  });
});

describe('derived from the rules', () => {
  test('restarting on every Election takes 197 messages where 55 would do', () => {
    expect(play(worstCase('bully-restart', 8))).toMatchObject({ leader: 7, total: 197 });
    expect(play(worstCase('bully', 8)).total).toBe(55);
  });

  test('at delay 1, restarting alone costs more than at delay 0', () => {
    const variants = ['bully', 'bully-coulouris', 'bully-tanenbaum', 'bully-restart'];
    const totals = variants.map((name) => play({ ...worstCase(name, 8), delay: 1 }).total);
    expect(totals).toEqual([55, 54, 56, 394]);
  });

  test('the winner dies after its OK, and the runner-up takes over', () => {
    const events = [...starting(2), { at: 1, crash: 4 }];
    const result = play({ ...worstCase('bully', 5), events });
    expect(result).toMatchObject({ outcome: 'elected', leader: 3, total: 17 });
  });

  test('the old coordinator returns during the announcement, and there are two', () => {
    const events = [...starting(3), { at: 2, recover: 4 }];
    const slowLinks = [{ from: 4, to: 3, delay: 1 }];
    const result = play({ ...worstCase('bully', 4), events, slowLinks });
    expect(result).toMatchObject({ outcome: 'split', leader: null, total: 6 });
  });

  test('six processes take 26 moves with the highest down, and more with it alive', () => {
    const alive = (algorithm) => play({ ...worstCase(algorithm, 6), down: [] }).moves;
    expect(play(worstCase('bully', 6)).moves).toBe(26);
    expect(alive('bully-tanenbaum')).toBe(37);
    expect(alive('bully')).toBeGreaterThanOrEqual(56);
  });

  test('200 processes send 39,799 messages at worst', () => {
    expect(play(worstCase('bully', 200))).toMatchObject({ leader: 199, total: 39_799 });
  });
});

describe.each([2, 3, 5, 9])('the bounds shown to students, with %i processes', (size) => {
  const boundsOf = (name, starters = [1]) =>
    algorithmNamed(name).bounds({ processes: upTo(size), events: starting(...starters) });
  const ringTotal = (algorithm, processes, starters) =>
    play({ algorithm, processes, events: starting(...starters) }).total;

  test.each(['bully', 'bully-tanenbaum'])('the worst case of %s is met in any order', (name) => {
    for (const order of [undefined, randomOrder(1), randomOrder(2)]) {
      expect(play(worstCase(name, size), order).total).toBe(boundsOf(name).worst.messages);
    }
  });

  test.each(BULLIES)('the best case of %s is met', (name) => {
    const scenario = { ...worstCase(name, size), events: starting(size - 1) };
    expect(play(scenario).total).toBe(boundsOf(name).best.messages);
  });

  test('those of the simple ring are met with two starters', () => {
    const { best, worst } = boundsOf('ring', [1, 2]);
    expect(ringTotal('ring', upTo(size), [1, 2])).toBe(worst.messages);
    expect(ringTotal('ring', upTo(size), [size - 1, size])).toBe(best.messages);
  });

  test('those of the rings are met', () => {
    const [rising, falling] = [upTo(size), upTo(size).reverse()];
    const worst = {
      ring: ringTotal('ring', rising, [1]),
      'ring-chang-roberts': ringTotal('ring-chang-roberts', falling, falling),
      'ring-list': ringTotal('ring-list', rising, rising),
    };
    for (const [name, total] of Object.entries(worst)) {
      expect(boundsOf(name, name === 'ring' ? [1] : rising).worst.messages, name).toBe(total);
      expect(boundsOf(name).best.messages, name).toBe(ringTotal(name, rising, [size]));
    }
  });
});
