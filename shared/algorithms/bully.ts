import type { Algorithm, Input, Reaction, Self } from '../model/algorithm';
import { highest } from '../model/algorithm';
import type { Message, ProcessId } from '../model/message';
import { bullyText } from './text/bully';

export interface BullyMemory {
  phase: 'idle' | 'asking' | 'waiting';
  coordinator: ProcessId;
}

/** The four points on which courses disagree. */
export interface BullyVariant {
  name: 'bully' | 'bully-coulouris' | 'bully-tanenbaum' | 'bully-restart';
  /** The process that notices the failure does not ask the coordinator it suspects. */
  skipSuspect: boolean;
  /** With nobody to ask, announce without waiting for the timer. */
  atOnce: boolean;
  audience: 'lower' | 'all';
  /** Every Election starts a new election, even in the middle of one. */
  restart: boolean;
}

type Action = Omit<Reaction<BullyMemory>, 'rule'>;

function react(
  variant: BullyVariant,
  self: Self,
  memory: BullyMemory,
  input: Input,
): Reaction<BullyMemory> {
  const idle = memory.phase === 'idle';
  const nothing: Action = { sends: [], memory };

  function elect(suspect?: ProcessId): Action {
    const higher = self.processes.filter((id) => id > self.id && id !== suspect);
    if (higher.length === 0 && variant.atOnce) return announce();
    return {
      sends: higher.map((to) => ({ to, kind: 'election' })),
      memory: { ...memory, phase: 'asking' },
      timers: { election: self.timeouts.answer },
    };
  }

  function announce(): Action {
    const audience = self.processes.filter((id) =>
      variant.audience === 'all' ? id !== self.id : id < self.id,
    );
    return { ...follow(self.id), sends: audience.map((to) => ({ to, kind: 'coordinator' })) };
  }

  function follow(coordinator: ProcessId): Action {
    return {
      sends: [],
      leader: coordinator,
      memory: { phase: 'idle', coordinator },
      timers: { election: null },
    };
  }

  switch (input.type) {
    case 'start':
      if (!idle) return { rule: 'start-busy', ...nothing };
      return { rule: 'start', ...elect(variant.skipSuspect ? memory.coordinator : undefined) };
    case 'recover':
      return { rule: 'recover', ...elect() };
    case 'timeout':
      if (memory.phase === 'asking') return { rule: 'timeout-asking', ...announce() };
      return { rule: 'timeout-waiting', ...elect() };
  }

  const { kind } = input.message;
  const fromHigher = input.from > self.id;

  if (kind === 'election' && !fromHigher) {
    const ok: Message = { to: input.from, kind: 'ok' };
    if (!idle && !variant.restart) return { rule: 'election-busy', sends: [ok], memory };
    const election = elect();
    return { rule: 'election', ...election, sends: [ok, ...election.sends] };
  }

  if (kind === 'ok' && fromHigher) {
    if (memory.phase !== 'asking') return { rule: 'ok-late', ...nothing };
    return {
      rule: 'ok',
      sends: [],
      memory: { ...memory, phase: 'waiting' },
      timers: { election: self.timeouts.coordinator },
    };
  }

  if (kind === 'coordinator') {
    if (fromHigher) return { rule: 'coordinator', ...follow(input.from) };
    if (idle) return { rule: 'coordinator-lower', ...elect() };
    return { rule: 'coordinator-lower-busy', ...nothing };
  }

  return { rule: 'unspecified', ...nothing };
}

function define(variant: BullyVariant): Algorithm<BullyMemory> {
  return {
    name: variant.name,
    topology: 'mesh',
    ...bullyText(variant),
    init: ({ processes }) => ({
      memory: { phase: 'idle', coordinator: highest(processes) },
      leader: highest(processes),
    }),
    react: (self, memory, input) => react(variant, self, memory, input),
    summarize: (_self, { phase, coordinator }) => ({
      states: [phase],
      waitingFor: `${phase}-for`,
      remembers: coordinator,
    }),
    rightfulLeader: highest,
  };
}

const common = { skipSuspect: false, atOnce: true, audience: 'lower', restart: false } as const;

export const bully = define({ ...common, name: 'bully' });

export const bullyCoulouris = define({ ...common, name: 'bully-coulouris', skipSuspect: true });

export const bullyTanenbaum = define({
  ...common,
  name: 'bully-tanenbaum',
  atOnce: false,
  audience: 'all',
});

export const bullyRestart = define({
  ...common,
  name: 'bully-restart',
  audience: 'all',
  restart: true,
});
