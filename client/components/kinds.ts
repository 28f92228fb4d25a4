import type { Algorithm, MessageKind } from '../../shared/model/algorithm';

/** Each kind has a shape as well as a colour, for greyscale projectors and colour-blind eyes. */
export const SYMBOLS: Record<MessageKind['role'], string> = {
  ask: '▲',
  reply: '●',
  announce: '★',
  upkeep: '◆',
};

export function kindNamed(algorithm: Algorithm, name: string): MessageKind {
  const kind = algorithm.kinds.find((candidate) => candidate.name === name);
  if (!kind) throw new Error(`${algorithm.name} has no message of kind "${name}"`);
  return kind;
}

export function colourOf({ role }: MessageKind): string {
  return `var(--${role})`;
}
