import type { MessageKind } from '../../shared/model/kinds';

/** Each kind has a shape as well as a colour, for greyscale projectors and colour-blind eyes. */
export const SYMBOLS: Record<MessageKind['role'], string> = {
  ask: '▲',
  reply: '●',
  deny: '■',
  announce: '★',
  upkeep: '◆',
};

export { colourOf } from '../../shared/drawing/writing';
