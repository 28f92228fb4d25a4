import type { Input, Reaction } from '../../../model/algorithm';
import type { Message, Payload } from '../../../model/message';
import type { BullySelf, Layered, Refinable } from './refine';
import { around, refine, stamped } from './refine';
import { acknowledgementsText, acknowledging } from './text/acknowledgements';

/** The messages of one answer that are still unacknowledged. They share a timer. */
interface Batch {
  timer: string;
  messages: Message[];
  resendsLeft: number;
}

interface Outbox {
  /** When the process last recovered, which tells its new sequence numbers from the old. */
  boot: number;
  nextSequence: number;
  batches: Batch[];
  delivered: string[];
}

function receiptOf({ meta }: Payload): { boot: number; sequence: number } {
  return { boot: meta?.boot ?? 0, sequence: meta?.sequence ?? 0 };
}

/** For a mesh. A message is resent after each round trip, up to `resends` times. */
export function withAcknowledgements<Inner>(
  base: Refinable<Inner>,
  { resends }: { resends: number },
): Refinable<Layered<Inner, Outbox>> {
  type Memory = Layered<Inner, Outbox>;

  function delegate(self: BullySelf, { inner, own }: Memory, input: Input): Reaction<Memory> {
    // Silence means a crash only once the resends have had their time.
    const { answer, coordinator } = self.settings;
    const settings = { answer: answer * (resends + 1), coordinator: coordinator * (resends + 1) };
    const reaction = base.react({ ...self, settings }, inner, input);
    if (reaction.sends.length === 0) return around(reaction, own);

    const messages = reaction.sends.map((message, index) =>
      stamped(message, { boot: own.boot, sequence: own.nextSequence + index }),
    );
    const batch = { timer: `resend-${own.nextSequence}`, messages, resendsLeft: resends };
    const outbox = {
      ...own,
      nextSequence: own.nextSequence + messages.length,
      batches: [...own.batches, batch],
    };
    return around({ ...reaction, sends: messages }, outbox, { [batch.timer]: answer });
  }

  function resend(self: BullySelf, { inner, own }: Memory, batch: Batch): Reaction<Memory> {
    const others = own.batches.filter((other) => other !== batch);
    if (batch.resendsLeft === 0) {
      return { rule: 'give-up', sends: [], memory: { inner, own: { ...own, batches: others } } };
    }
    const batches = [...others, { ...batch, resendsLeft: batch.resendsLeft - 1 }];
    return {
      rule: 'resend',
      sends: batch.messages,
      memory: { inner, own: { ...own, batches } },
      timers: { [batch.timer]: self.settings.answer },
    };
  }

  function tickOff({ inner, own }: Memory, acknowledgement: Payload): Reaction<Memory> {
    const { boot, sequence } = receiptOf(acknowledgement);
    const isOpen = (message: Message): boolean =>
      boot !== own.boot || receiptOf(message).sequence !== sequence;
    const left = own.batches.map((batch) => ({
      ...batch,
      messages: batch.messages.filter(isOpen),
    }));
    const done = left.filter(({ messages }) => messages.length === 0);
    const batches = left.filter((batch) => !done.includes(batch));
    return {
      rule: 'acknowledged',
      sends: [],
      memory: { inner, own: { ...own, batches } },
      timers: Object.fromEntries(done.map(({ timer }) => [timer, null])),
    };
  }

  function react(self: BullySelf, memory: Memory, input: Input): Reaction<Memory> {
    const { inner, own } = memory;
    if (input.type === 'recover') {
      return delegate(self, { inner, own: { ...own, boot: input.localTime } }, input);
    }
    if (input.type !== 'message') {
      const due =
        input.type === 'timeout' && own.batches.find(({ timer }) => timer === input.timer);
      return due ? resend(self, memory, due) : delegate(self, memory, input);
    }
    if (input.message.kind === 'ack') return tickOff(memory, input.message);

    const receipt = receiptOf(input.message);
    const ack: Message = { to: input.from, kind: 'ack', meta: receipt };
    const key = `${input.from}/${receipt.boot}/${receipt.sequence}`;
    if (own.delivered.includes(key)) return { rule: 'redelivered', sends: [ack], memory };
    const delivered = [...own.delivered, key];
    const reaction = delegate(self, { inner, own: { ...own, delivered } }, input);
    return { ...reaction, rule: acknowledging(reaction.rule), sends: [ack, ...reaction.sends] };
  }

  return refine(base, {
    name: 'acknowledgements',
    text: acknowledgementsText(base),
    init: () => ({ boot: -1, nextSequence: 0, batches: [], delivered: [] }),
    react,
  });
}
