import type { Algorithm } from '../../../shared/model/algorithm';
import { messageIn } from '../../../shared/referee/wording';
import type { Scene, SceneNode } from '../../../shared/sim/scene';
import { language, say } from '../../lib/language.svelte';
import { NETWORK_WORDS } from '../../locales/network';

const LONGEST_NAME = 14;

function statesOf({ phrases }: Algorithm, { down, states = [] }: SceneNode): string[] {
  if (down) return [say(NETWORK_WORDS).down];
  return states.map((state) => (phrases[state] ? say(phrases[state]) : state));
}

/** The lines written beside a process. */
export function captionOf(algorithm: Algorithm, node: SceneNode): string[] {
  const letters = [...(node.name ?? '')];
  const name =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : node.name;
  const player = [name, node.bot && say(NETWORK_WORDS).bot].filter(Boolean).join(' · ');
  return [player, ...statesOf(algorithm, node)].filter(Boolean);
}

export function describeNode(algorithm: Algorithm, node: SceneNode): string {
  const words = say(NETWORK_WORDS);
  const facts = [
    node.name,
    node.bot && words.bot,
    ...statesOf(algorithm, node),
    !node.down && typeof node.leader === 'number' && words.names(node.leader),
    node.thinking && words.thinking,
  ];
  return [`P${node.id}`, ...facts].filter(Boolean).join(', ');
}

/** The drawing in words, for screen readers. */
export function describeScene(algorithm: Algorithm, { nodes, arrows }: Scene): string {
  const words = say(NETWORK_WORDS);
  const messages = arrows.map(({ from, to, message, status }) => {
    const what = messageIn(language(), algorithm, message);
    return `${words.message(what, from, to)}, ${words.status[status]}`;
  });
  return [...nodes.map((node) => describeNode(algorithm, node)), ...messages].join('. ');
}
