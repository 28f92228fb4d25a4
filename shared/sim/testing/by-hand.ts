import { algorithmNamed } from '../../algorithms';
import { allOffered, defaultInput } from '../inputs';
import { applyMove, createWorld, reactionTo } from '../world';

export const worldOf = (scenario) =>
  createWorld(algorithmNamed(scenario.algorithm ?? 'bully'), { algorithm: 'bully', ...scenario });

/** An input in words, such as "P2 start" or "P2 election from 1". */
export const spell = (pending) =>
  `P${pending.process} ${pending.message ? `${pending.message.kind} from ${pending.from}` : pending.type}`;

export const offered = (world) => allOffered(world).map(spell);

/** Answers an offered input by the rule, or else by sending the messages given. */
export function answer(world, input, sends?) {
  const pending = allOffered(world).find((candidate) => spell(candidate) === input);
  if (!pending) throw new Error(`"${input}" is not among ${offered(world).join(', ')}`);
  return applyMove(world, pending, reactionTo(world, pending), sends && { sends });
}

/** Plays to the end in the default order, and lists each input with its tick. */
export function playInDefaultOrder(world) {
  const played = [];
  for (let pending = defaultInput(world); pending; pending = defaultInput(world)) {
    played.push(`${world.now}: ${spell(pending)}`);
    answer(world, spell(pending));
  }
  return played;
}
