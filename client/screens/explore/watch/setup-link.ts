import { readEvent } from '../../../components/scenario/process-events';
import type { Setup } from './setup';

/** Readable enough to write by hand: `processes=1,2,3&events=start:1@0,crash:3@2`. */
export function setupQuery(setup: Setup): string {
  const events = setup.events.map((event) => {
    const { type, process } = readEvent(event);
    return `${type}:${process}@${event.at}`;
  });
  const fields = {
    algorithm: setup.algorithm,
    processes: setup.processes,
    down: setup.down,
    events,
    delay: setup.delay,
    slowLinks: setup.slowLinks.map(({ from, to, delay }) => `${from}-${to}:${delay}`),
    answer: setup.timeouts?.answer,
    coordinator: setup.timeouts?.coordinator,
    budget: setup.budget,
  };
  return Object.entries(fields)
    .filter(([, value]) => String(value ?? '') !== '')
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

export function setupLink(setup: Setup): string {
  return `explore?${setupQuery(setup)}`;
}
