import type { Algorithm, Fact } from '../../../shared/model/algorithm';
import type { Address, Answer, Message, Payload, ProcessId } from '../../../shared/model/message';
import type { KnownInput } from '../../../shared/referee/knowledge';
import { language, listOf, say } from '../../lib/language.svelte';
import { PLAY_WORDS } from '../../locales/play';
import { capitalised, factIn, messageIn, writtenOnIn } from '../../../shared/referee/wording';
import type { Part } from './draft';
import { partsOf } from './draft';

export function writtenOn(algorithm: Algorithm, message: Payload): string {
  return writtenOnIn(language(), algorithm, message);
}

function messageText(algorithm: Algorithm, message: Payload): string {
  return messageIn(language(), algorithm, message);
}

export function addressText(address: Address): string {
  return typeof address === 'number' ? `P${address}` : say(PLAY_WORDS).side[address];
}

export function senderText(from: Address): string {
  return typeof from === 'number' ? `P${from}` : say(PLAY_WORDS).fromSide[from];
}

export function inputText(algorithm: Algorithm, input: KnownInput): string {
  const words = say(PLAY_WORDS);
  const timer = input.type === 'timeout' ? algorithm.timers[input.timer] : undefined;
  if (input.type !== 'message') return timer ? say(timer) : words.own[input.type];
  return `${senderText(input.from)} ${words.sentYou} ${messageText(algorithm, input.message)}`;
}

/** "P1, P2, P4–P9": a long run of ids is written as a range, so that a seminar's fit a button. */
export function rangesText(addresses: readonly Address[]): string {
  const runs: Address[][] = [];
  for (const address of addresses) {
    const run = runs.at(-1);
    if (typeof address === 'number' && run?.at(-1) === address - 1) run.push(address);
    else runs.push([address]);
  }
  const written = runs.map((run) => run.map(addressText));
  return written.flatMap((run) => (run.length > 4 ? `${run[0]}–${run.at(-1)}` : run)).join(', ');
}

function receiversText(to: readonly Address[]): string {
  const words = say(PLAY_WORDS);
  const sides = to.filter((address) => typeof address !== 'number');
  if (sides[0]) return sides.length > 1 ? words.toBothSides : words.toSide[sides[0]];
  return words.to(rangesText(to));
}

/** "Election to P4, P5". */
export function partText(algorithm: Algorithm, part: Part): string {
  return `${messageText(algorithm, part)} ${receiversText(part.to)}`;
}

export function messagesText(algorithm: Algorithm, sends: readonly Message[]): string {
  return listOf(partsOf(sends).map((part) => partText(algorithm, part)));
}

export function namingText(leader: ProcessId | null): string {
  const words = say(PLAY_WORDS);
  return leader === null ? words.nobodyLeads : words.leads(`P${leader}`);
}

/** "Send Coordinator to P1, P2; name P3 leader". */
export function answerText(algorithm: Algorithm, { sends, leader }: Answer): string {
  const words = say(PLAY_WORDS);
  const deeds = sends.length > 0 ? [`${words.send} ${messagesText(algorithm, sends)}`] : [];
  if (leader !== undefined) deeds.push(leader === null ? words.unname : words.name(`P${leader}`));
  return capitalised(deeds.join('; ')) || words.doNothing;
}

export function phraseText(algorithm: Algorithm, ...fact: Fact): string {
  return factIn(language(), algorithm, fact);
}
