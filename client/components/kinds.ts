import type { MessageKind } from '../../shared/model/kinds';

/** Each kind has a shape as well as a colour, for greyscale projectors and colour-blind eyes. */
export const SYMBOLS: Record<MessageKind['role'], string> = {
  ask: '▲',
  reply: '●',
  deny: '■',
  announce: '★',
  upkeep: '◆',
};

export function colourOf({ role }: MessageKind): string {
  return `var(--${role === 'deny' ? 'upkeep' : role})`;
}
