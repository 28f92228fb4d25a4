import { algorithmNamed } from '../../algorithms';
import { allOffered, defaultInput } from '../inputs';
import { applyMove, createWorld, reactionTo } from '../world';

export const worldOf = (scenario) =>
  createWorld(algorithmNamed(scenario.algorithm ?? 'bully'), { algorithm: 'bully', ...scenario });

/** As in "P2 start" or "P2 election from 1". */
export const spell = (offer) =>
  `P${offer.process} ${offer.message ? `${offer.message.kind} from ${offer.from}` : offer.type}`;

export const offered = (world) => allOffered(world).map(spell);

/** Answers an offered input by the rule, or else by sending the messages given. */
export function answer(world, input, sends?) {
  const offer = allOffered(world).find((candidate) => spell(candidate) === input);
  if (!offer) throw new Error(`"${input}" is not among ${offered(world).join(', ')}`);
  return applyMove(world, offer, reactionTo(world, offer), sends && { sends });
}

/** Plays to the end in the default order, and lists each input with its tick. */
export function playInDefaultOrder(world) {
  const played = [];
  for (let offer = defaultInput(world); offer; offer = defaultInput(world)) {
    played.push(`${world.now}: ${spell(offer)}`);
    answer(world, spell(offer));
  }
  return played;
}
