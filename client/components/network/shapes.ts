import type { MessageKind } from '../../../shared/model/kinds';

/** The kinds' symbols as paths of radius 1, so that a drawing depends on no font. */
export const SHAPES: Record<MessageKind['role'], string> = {
  ask: 'M0-1L1 .8H-1Z',
  reply: 'M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0-1.6 0',
  deny: 'M-.75-.75H.75V.75H-.75Z',
  announce: 'M0-1.15L.3-.35L1.15-.3L.48 .22L.7 1.05L0 .58L-.7 1.05L-.48 .22L-1.15-.3L-.3-.35Z',
  upkeep: 'M0-1L1 0L0 1L-1 0Z',
};

/** Points along the x axis, with its tip at the origin. */
export const ARROWHEAD = 'M0 0L-1 .45V-.45Z';

export const CROSS = 'M-1-1L1 1M-1 1L1-1';

export const CROWN = 'M-1 .5L-1.15-.65L-.5-.1L0-.85L.5-.1L1.15-.65L1 .5Z';
