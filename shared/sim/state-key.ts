import { messageKey, payloadKey } from '../model/message';
import { isNoisy } from './network';
import type { Envelope, ProcessState, World } from './state';

/**
 * Makes keys that are equal for two worlds of one scenario exactly when their futures are alike.
 * They hold the time remaining on messages, timers and events but no counter, so a run that goes
 * round in circles meets a key again. Keys compare only with others from the same maker.
 */
export function stateKeyMaker(withAbsoluteTime: boolean): (world: World) => string {
  const numbers = new Map<string, number>();
  const numberOfObject = new WeakMap<object, number>();

  function intern(text: string): number {
    const known = numbers.get(text);
    if (known !== undefined) return known;
    numbers.set(text, numbers.size);
    return numbers.size - 1;
  }

  /** Memories and messages never change, so each is spelled out once. */
  function numberOf<Value>(value: Value, spell: (value: Value) => string): number {
    if (typeof value !== 'object' || value === null) return intern(spell(value));
    let number = numberOfObject.get(value);
    if (number === undefined) numberOfObject.set(value, (number = intern(spell(value))));
    return number;
  }

  // Stable: the order on a link matters, and the order between links does not.
  const byLink = (a: Envelope, b: Envelope): number => a.process - b.process || a.from - b.from;

  function addEnvelopes(parts: unknown[], world: World, envelopes: readonly Envelope[]): void {
    // Only on a two-way ring does it matter which side a message took.
    const spell = world.algorithm.topology === 'two-way-ring' ? messageKey : payloadKey;
    const sorted = envelopes.length > 1 ? envelopes.slice().sort(byLink) : envelopes;
    for (const { from, process: to, message, noise } of sorted) {
      parts.push(noise === 'lost' ? 'x' : 'm', from, to, numberOf(message, spell));
    }
  }

  function addProcess(parts: unknown[], world: World, state: ProcessState): void {
    parts.push('p');
    if (!state.up) {
      if (world.algorithm.afterCrash) parts.push('d', numberOf(state.memory, JSON.stringify));
      return;
    }
    const spell = (memory: unknown): string =>
      JSON.stringify(world.algorithm.stillRead?.(state.self, memory) ?? memory);
    parts.push(numberOf(state.memory, spell), state.leader);
    for (const own of state.own) parts.push(own.type === 'timeout' ? `!${own.timer}` : own.type);
    addEnvelopes(parts, world, state.inbox);
    for (const { process: owner, timer, dueAt } of world.timers) {
      if (owner === state.id) parts.push('t', intern(timer), dueAt - world.now);
    }
  }

  return (world) => {
    const { now, scenario, inFlight } = world;
    const untilEvent = (world.events[world.nextEvent]?.at ?? now) - now;
    const parts: unknown[] = [world.nextEvent, untilEvent, withAbsoluteTime ? now : ''];
    if (world.pulse) parts.push(now - world.lastMoveAt, now - world.lastFaultAt);
    if (world.losses.length > 0) parts.push('x', ...[...world.losses].sort());
    for (const [id, side] of world.sides) parts.push('s', id, side);
    for (const state of world.processes) addProcess(parts, world, state);
    for (const [tick, envelopes] of [...inFlight].sort(([a], [b]) => a - b)) {
      parts.push('f', tick - now);
      addEnvelopes(parts, world, envelopes);
    }
    if (isNoisy(scenario)) {
      // The noise on a link depends on how often it has been used.
      for (const [link, { used }] of [...world.links].sort(([a], [b]) => a - b)) {
        parts.push('l', link, used);
      }
    }
    return parts.join();
  };
}
