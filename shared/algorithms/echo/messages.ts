import type { MessageKind } from '../../model/kinds';
import { ELECTED, ID } from '../common';

/** A Wave sent back to the parent is the echo. */
export const KINDS = [
  { name: 'wave', label: { en: 'Wave', es: 'Ola', pt: 'Onda' }, role: 'ask', fields: [ID] },
  { name: 'elected', label: ELECTED, role: 'announce', fields: [ID] },
] as const satisfies MessageKind[];
