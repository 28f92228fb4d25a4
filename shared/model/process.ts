import type { Input, Reaction, Self } from './algorithm';
import type { Address, Message, Payload, ProcessId, Side } from './message';

/**
 * One process, answering one input. A family's rules extend it, so that they read like the
 * textbook: each handler acts, and returns the name of the rule that it followed.
 */
export abstract class Process<
  Memory,
  Sent extends Payload,
  RuleName extends string,
  Settings = object,
> {
  protected readonly id: ProcessId;
  private readonly effects: Omit<Reaction<Memory, Sent>, 'rule' | 'memory'> = { sends: [] };

  constructor(
    protected readonly self: Self<Settings>,
    protected memory: Readonly<Memory>,
  ) {
    this.id = self.id;
  }

  /** It notices that a leader is needed. */
  protected abstract onStart(): RuleName;

  /** On a ring, `side` is where the message came from. */
  protected abstract onMessage(message: Sent, from: ProcessId, side: Side): RuleName;

  protected onRecover(): RuleName {
    return this.onStart();
  }

  protected onTimeout(timer: string): RuleName {
    throw new Error(`No rule says what to do when the timer "${timer}" rings`);
  }

  protected send(to: Address | readonly Address[], payload: Sent): void {
    for (const address of typeof to === 'object' ? to : [to]) {
      this.effects.sends.push({ to: address, ...payload } as Message<Sent>);
    }
  }

  protected remember(change: Partial<Memory>): void {
    this.memory = { ...this.memory, ...change };
  }

  protected nameLeader(leader: ProcessId | null): void {
    this.effects.leader = leader;
  }

  /** Lets a player name this leader for the time being, as some courses do. */
  protected allowNaming(leader: ProcessId): void {
    this.effects.mayName = leader;
  }

  protected setTimer(name: string, ticks: number): void {
    this.effects.timers = { ...this.effects.timers, [name]: ticks };
  }

  protected cancelTimer(name: string): void {
    this.effects.timers = { ...this.effects.timers, [name]: null };
  }

  private handle(input: Input<Sent>): RuleName {
    switch (input.type) {
      case 'start':
        return this.onStart();
      case 'recover':
        return this.onRecover();
      case 'timeout':
        return this.onTimeout(input.timer);
      case 'message':
        return this.onMessage(input.message, input.from, input.side ?? 'previous');
    }
  }

  react(input: Input<Sent>): Reaction<Memory, Sent, RuleName> {
    const rule = this.handle(input);
    return { rule, memory: this.memory, ...this.effects };
  }
}
