import type { Catalogue, Effect, Letter, Mind } from './catalogue';

/** All that two moves of one process leave behind. */
function traceOf(first: Effect, second: Effect): string {
  const { leader = first.reaction.leader, timers = {} } = second.reaction;
  // Timers that are due together ring in the order in which they were last set.
  const earlier = Object.entries(first.reaction.timers ?? {}).filter(([name]) => !(name in timers));
  // The order on a link matters, and the order between links does not.
  const letters = [...first.letters, ...second.letters].sort((a, b) => a.process - b.process);
  const serials = letters.map(({ serial }) => serial);
  return `${leader} ${JSON.stringify([...earlier, ...Object.entries(timers)])} ${serials}`;
}

/** Whether it makes no difference, to anyone, in which order a process reads two messages. */
export function commute(catalogue: Catalogue, mind: Mind, a: Letter, b: Letter): boolean {
  const afterA = catalogue.effectOf(mind, a);
  const known = afterA.commutes.get(b);
  if (known !== undefined) return known;
  const afterB = catalogue.effectOf(mind, b);
  const [thenB, thenA] = [catalogue.effectOf(afterA.mind, b), catalogue.effectOf(afterB.mind, a)];
  const alike = thenB.mind === thenA.mind && traceOf(afterA, thenB) === traceOf(afterB, thenA);
  afterA.commutes.set(b, alike);
  return alike;
}
