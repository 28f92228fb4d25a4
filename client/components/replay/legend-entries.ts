import type { SpaceTime } from './space-time';

const ENTRIES = [
  'mistake',
  'refused',
  'ghost',
  'knock-on',
  'timeout',
  'crash',
  'recover',
  'fault',
  'down',
  'lost',
  'unanswered',
  'leads',
  'rivalry',
  'named',
] as const;

export type LegendEntry = (typeof ENTRIES)[number];

/** Only what these diagrams have in them. */
export function legendOf(diagrams: readonly SpaceTime[]): LegendEntry[] {
  const used = new Set<string>();
  for (const { marks, spans, flights, named } of diagrams) {
    for (const { type } of [...marks, ...spans]) used.add(type);
    for (const { status } of flights) used.add(status);
    if ([...named.values()].some((leader) => leader !== null)) used.add('named');
  }
  if (used.has('knock-on-timeout')) used.add('knock-on').add('timeout');
  return ENTRIES.filter((entry) => used.has(entry));
}
