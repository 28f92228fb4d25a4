import type { MessageKind } from '../../model/kinds';
import { localize } from '../../model/language';
import { ELECTION } from '../common';

const COORDINATOR = { en: 'Coordinator', es: 'Coordinador', pt: 'Coordenador' };

/** Nothing is written on them: a Coordinator announces its sender. */
export const KINDS = [
  { name: 'election', label: ELECTION, role: 'ask', fields: [] },
  { name: 'ok', label: localize(() => 'OK'), role: 'reply', fields: [] },
  { name: 'coordinator', label: COORDINATOR, role: 'announce', fields: [] },
] as const satisfies MessageKind[];
