import type { Algorithm } from '../model/algorithm';
import type { ReadFault } from '../model/fault';
import { allSides } from '../model/fault';
import type { Language } from '../model/language';
import type { Address, Message, Payload, ProcessId } from '../model/message';
import { payloadKey } from '../model/message';
import type { PendingInput } from '../sim/state';
import type { Difference } from './differences';
import type { NarrationWords } from './narration-words';
import { NARRATION_WORDS } from './narration-words';
import type { MoveRecord } from './run';
import { listIn, messageIn, processesIn } from './wording';

/** Puts the parts of a move into the words of one algorithm and one language. */
export class Phrasing {
  readonly words: NarrationWords;

  constructor(
    readonly algorithm: Algorithm,
    readonly language: Language,
    /** Of the scenario, so that a partition's unlisted side can be told. */
    private readonly processes: readonly ProcessId[] = [],
  ) {
    this.words = NARRATION_WORDS[language];
  }

  payload(payload: Payload): string {
    return messageIn(this.language, this.algorithm, payload);
  }

  /** "OK to P2 and Election to P4 and P5". */
  messages(messages: readonly Message[]): string {
    const groups = new Map<string, { message: Message; addresses: Address[] }>();
    for (const message of messages) {
      const key =
        payloadKey({ ...message, meta: undefined }) +
        (typeof message.to === 'number' ? '' : message.to);
      const group = groups.get(key) ?? { message, addresses: [] };
      group.addresses.push(message.to);
      groups.set(key, group);
    }
    const phrases = [...groups.values()].map(({ message, addresses }) => {
      const what = this.payload(message);
      if (typeof message.to !== 'number') return `${what} ${this.words.toSide[message.to]}`;
      return this.words.to(what, processesIn(this.language, addresses.map(Number)));
    });
    return listIn(this.language, phrases);
  }

  /** A sentence: "P4 got Election from P3." */
  input(input: PendingInput): string {
    const id = `P${input.process}`;
    if (input.type !== 'message') return this.words.input[input.type](id);
    return this.words.input.message(id, this.payload(input.message), `P${input.from}`);
  }

  /** A sentence: "P4 was crashed." */
  fault(fault: ReadFault): string {
    const words = this.words.fault;
    switch (fault.type) {
      case 'slow':
        return words.slow(`P${fault.from}`, `P${fault.to}`, fault.delay);
      case 'lose':
        return words.lose(`P${fault.from}`, `P${fault.to}`);
      case 'heal':
        return words.heal;
      case 'partition': {
        const sides = allSides(fault.sides, this.processes);
        return words.partition(sides.map((side) => processesIn(this.language, side)).join(' | '));
      }
      default:
        return words[fault.type](`P${fault.process}`);
    }
  }

  /** What took effect, with no subject: "sent Coordinator to P1, and named itself leader". */
  deed({ input, applied, envelopes }: MoveRecord): string {
    const { words } = this;
    const sends = envelopes
      .filter(({ noise }) => noise !== 'duplicate')
      .map(({ message, process }) => ({ ...message, to: process }));
    const sent = sends.length > 0 ? words.sent(this.messages(sends)) : words.sentNothing;
    const leader = applied?.leader;
    if (leader === undefined) return sent;
    const another = leader === null ? words.namedNobody : words.named(`P${leader}`);
    const named = leader === input.process ? words.namedItself : another;
    return sends.length > 0 ? sent + words.and + named : named;
  }

  /** How a move departed from the rule, with no subject: "did not answer P3 with OK". */
  slips(record: MoveRecord): string {
    return record.differences
      .map((difference) => this.slip(difference, record))
      .join(this.words.and);
  }

  private leader(id: ProcessId | null): string {
    return id === null ? this.words.nobody : `P${id}`;
  }

  private slip(difference: Difference, { expected }: MoveRecord): string {
    const { slips } = this.words;
    if (difference.type === 'misnamed') {
      const [given, wanted] = [this.leader(difference.given), this.leader(difference.expected)];
      if (difference.expected === null && difference.given === difference.before) {
        return slips.stillNamed(given);
      }
      if (difference.given === null && expected.leader === undefined) return slips.dropped(wanted);
      if (expected.leader === undefined) return slips.namedEarly(given);
      if (difference.given === difference.before) return slips.notNamed(wanted);
      return slips.namedOther(given, wanted);
    }
    const { missing, extra, kind } = difference;
    const [first] = missing;
    if (!first) return slips.extra(this.messages(extra));
    if (extra.length > 0) return slips.instead(this.messages(extra), this.messages(missing));
    const isReply = this.algorithm.kinds.some(
      ({ name, role }) => name === kind && role === 'reply',
    );
    if (isReply && missing.length === 1 && typeof first.to === 'number') {
      return slips.noReply(`P${first.to}`, this.payload(first));
    }
    return slips.missing(this.messages(missing));
  }
}
