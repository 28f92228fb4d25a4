import type { Algorithm } from '../../../shared/model/algorithm';
import type { ProcessId } from '../../../shared/model/message';
import { factIn, messageIn, processesIn } from '../../../shared/referee/wording';
import type { Scene, SceneArrow, SceneNode } from '../../../shared/sim/scene';
import { language, say } from '../../lib/language.svelte';
import { NETWORK_WORDS } from '../../locales/network';

const LONGEST_NAME = 14;

function statesOf(algorithm: Algorithm, { down, leader, states = [] }: SceneNode): string[] {
  if (down) return [say(NETWORK_WORDS).down];
  // Memory follows the rules, so it says "leader" of a winner whose player never took the crown.
  if (leader === null && states.includes('leader')) return [say(NETWORK_WORDS).uncrowned];
  return states.map((state) => factIn(language(), algorithm, [state]));
}

function factsOf(algorithm: Algorithm, { down, facts = [] }: SceneNode): string[] {
  return down ? [] : facts.map((fact) => factIn(language(), algorithm, fact));
}

function termOf({ term, stale }: SceneNode): string {
  const words = say(NETWORK_WORDS);
  return term === undefined ? '' : (stale ? words.staleTerm : words.term)(term);
}

/** The lines written beside a process, the most telling first. The `acting` one gets a fact too. */
export function captionOf(algorithm: Algorithm, node: SceneNode, acting: boolean): string[] {
  const letters = [...(node.name ?? '')];
  const name =
    letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : node.name;
  const player = [name, node.bot && say(NETWORK_WORDS).bot].filter(Boolean).join(' · ');
  const [state = ''] = statesOf(algorithm, node);
  const fact = acting ? factsOf(algorithm, node).at(-1) : undefined;
  return [player, state, termOf(node), fact ?? ''].filter(Boolean);
}

function nameOf(id: ProcessId, hiddenIds: readonly ProcessId[]): string {
  return hiddenIds.includes(id) ? 'P?' : `P${id}`;
}

export function describeNode(
  algorithm: Algorithm,
  node: SceneNode,
  hiddenIds: readonly ProcessId[] = [],
): string {
  const words = say(NETWORK_WORDS);
  const facts = [
    node.name,
    node.bot && words.bot,
    termOf(node),
    ...statesOf(algorithm, node),
    ...factsOf(algorithm, node),
    !node.down && typeof node.leader === 'number' && words.names(node.leader),
    node.thinking && words.thinking,
  ];
  return [nameOf(node.id, hiddenIds), ...facts].filter(Boolean).join(', ');
}

export function describeArrow(
  algorithm: Algorithm,
  arrow: SceneArrow,
  hiddenIds: readonly ProcessId[] = [],
): string {
  const words = say(NETWORK_WORDS);
  const what = messageIn(language(), algorithm, arrow.message);
  const route = words.message(what, nameOf(arrow.from, hiddenIds), nameOf(arrow.to, hiddenIds));
  return `${route}, ${words.status[arrow.status]}`;
}

/** The drawing in words, for screen readers. */
export function describeScene(
  algorithm: Algorithm,
  scene: Scene,
  hiddenIds?: readonly ProcessId[],
): string {
  const { nodes, arrows, sides, edges = [] } = scene;
  const words = say(NETWORK_WORDS);
  return [
    ...(sides ? [words.cut(sides.map((side) => processesIn(language(), side)).join('; '))] : []),
    ...nodes.map((node) => describeNode(algorithm, node, hiddenIds)),
    ...edges.map(([a, b]) => words.edge(a, b)),
    ...arrows
      .filter(({ routine }) => !routine)
      .map((arrow) => describeArrow(algorithm, arrow, hiddenIds)),
  ].join('. ');
}
