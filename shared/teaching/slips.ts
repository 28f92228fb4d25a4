import type { MessageKind } from '../model/kinds';
import { idsWrittenOn, kindNamed } from '../model/kinds';
import type { Address, Answer, Message, ProcessId } from '../model/message';
import { oppositeSide } from '../model/message';
import { addressesOf, idsKnownAtBirth, isRing } from '../model/topology';
import { answerOf } from '../referee/judge';
import { ImpossibleStep, requirePossibleMove } from '../referee/possible';
import { inputName } from '../sim/inputs';
import { sideOfArrival } from '../sim/network';
import type { PendingInput, World } from '../sim/state';
import { processOf } from '../sim/state';
import { reactionTo } from '../sim/world';
import { answerKey } from './answer-key';

/** One process about to answer one input. */
interface Moment {
  world: World;
  input: PendingInput;
  right: Answer;
  /** Its own first, then those on the message, then the rest of those that it knows. */
  ids: ProcessId[];
}

const fieldNames = ({ fields }: MessageKind): string => fields.map(({ name }) => name).join();

function kindsIn({ sends }: Answer): string[] {
  return [...new Set(sends.map(({ kind }) => kind))];
}

function withEach(right: Answer, kind: string, change: (message: Message) => object): Answer {
  const changed = (sent: Message): Message =>
    sent.kind === kind ? { ...sent, ...change(sent) } : sent;
  return { ...right, sends: right.sends.map(changed) };
}

function leftOut({ right }: Moment): Answer[] {
  const without = (name: string): Message[] => right.sends.filter(({ kind }) => kind !== name);
  return [...kindsIn(right).map(without), [], right.sends.slice(0, -1)].map((sends) => ({
    ...right,
    sends,
  }));
}

/** What another rule says: that for a fresh memory, or for starting an election. */
function byAnotherRule({ world, input }: Moment): Answer[] {
  const { self } = processOf(world, input.process);
  const fresh = world.algorithm.init(self).memory;
  const start = { type: 'start', serial: input.serial, process: input.process } as const;
  return [reactionTo(world, input, fresh), reactionTo(world, start, fresh)].map(answerOf);
}

function miswritten({ world: { algorithm }, right, ids }: Moment): Answer[] {
  return kindsIn(right).flatMap((name) => {
    const kind = kindNamed(algorithm, name);
    const lookalikes = algorithm.kinds.filter((other) => fieldNames(other) === fieldNames(kind));
    const changes = kind.fields.flatMap(({ name: field, type }): ((sent: Message) => object)[] => {
      if (type === 'id') return ids.slice(0, 2).map((id) => () => ({ [field]: id }));
      if (type === 'ids')
        return [(sent) => ({ [field]: (sent[field] as ProcessId[]).slice(0, -1) })];
      return [1, -1].map((step) => (sent) => ({ [field]: Number(sent[field]) + step }));
    });
    return [...changes, ...lookalikes.map((other) => () => ({ kind: other.name }))].map((change) =>
      withEach(right, name, change),
    );
  });
}

function misaddressed({ world, input, right }: Moment): Answer[] {
  if (input.type !== 'message') return [];
  const side = sideOfArrival(input);
  if (!side) return [{ ...right, sends: [...right.sends, { ...input.message, to: input.from }] }];
  const turned = (sent: Message): Message =>
    typeof sent.to === 'number' ? sent : { ...sent, to: oppositeSide(sent.to) };
  const passedOn = { sends: [{ ...input.message, to: oppositeSide(side) }] };
  const bothWays = world.algorithm.topology === 'two-way-ring';
  return bothWays ? [passedOn, { ...right, sends: right.sends.map(turned) }] : [passedOn];
}

/** Announces itself as leader. */
function claimed({ world, input }: Moment): Answer[] {
  const { algorithm } = world;
  const { id, self, memory, leader } = processOf(world, input.process);
  const { term = 1 } = algorithm.summarize(self, memory, leader);
  const values = { id, ids: [id], number: term };
  const audience: Address[] = isRing(algorithm.topology)
    ? ['next']
    : addressesOf(algorithm.topology, self);
  return algorithm.kinds
    .filter(({ role }) => role === 'announce')
    .map(({ name: kind, fields }) => {
      const written = Object.fromEntries(fields.map(({ name, type }) => [name, values[type]]));
      return { sends: audience.map((to) => ({ to, kind, ...written })), leader: id };
    });
}

function misnamed({ right: { sends }, ids }: Moment): Answer[] {
  return [{ sends }, ...ids.slice(0, 3).map((leader) => ({ sends, leader }))];
}

function isPossible(world: World, input: PendingInput, answer: Answer): boolean {
  try {
    requirePossibleMove(world, { process: input.process, on: inputName(input), ...answer });
    return true;
  } catch (error) {
    if (error instanceof ImpossibleStep) return false;
    throw error;
  }
}

/**
 * Wrong answers to an offered input that a student might really give, all different. Those with
 * wrong messages come before those that only name the wrong leader.
 */
export function slipsAt(world: World, input: PendingInput, most = Infinity): Answer[] {
  const { algorithm } = world;
  const { id, self, leader } = processOf(world, input.process);
  const reaction = reactionTo(world, input);
  if (algorithm.rules[reaction.rule]?.unscored) return [];
  const read = input.type === 'message' ? idsWrittenOn(algorithm, input.message) : [];
  const ids = [...new Set([id, ...read, ...idsKnownAtBirth(algorithm.topology, self)])];
  const moment = { world, input, right: answerOf(reaction), ids };

  const slips: Answer[] = [];
  const seen = new Set([answerKey(moment.right, leader)]);
  for (const sort of [leftOut, byAnotherRule, miswritten, misaddressed, claimed, misnamed]) {
    for (const slip of sort(moment)) {
      const key = answerKey(slip, leader, reaction.mayName);
      if (seen.has(key) || !isPossible(world, input, slip)) continue;
      seen.add(key);
      if (slips.push(slip) === most) return slips;
    }
  }
  return slips;
}
