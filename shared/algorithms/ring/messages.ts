import type { Field, MessageKind } from '../../model/kinds';
import { ELECTED, ELECTION, ID } from '../common';

const IDS = {
  name: 'ids',
  type: 'ids',
  label: { en: 'List', es: 'Lista', pt: 'Lista' },
  asked: { en: 'with which list?', es: '¿con qué lista?', pt: 'com qual lista?' },
} as const satisfies Field;

const BY = {
  name: 'by',
  type: 'id',
  label: { en: 'Announced by', es: 'Anunciado por', pt: 'Anunciado por' },
  asked: { en: 'announced by whom?', es: '¿anunciado por quién?', pt: 'anunciado por quem?' },
  written: { en: 'by {0}', es: 'por {0}', pt: 'por {0}' },
} as const satisfies Field;

export const KINDS = [
  { name: 'election', label: ELECTION, role: 'ask', fields: [ID] },
  { name: 'elected', label: ELECTED, role: 'announce', fields: [ID] },
] as const satisfies MessageKind[];

export const LIST_KINDS = [
  { name: 'election', label: ELECTION, role: 'ask', fields: [IDS] },
  { name: 'elected', label: ELECTED, role: 'announce', fields: [ID, BY] },
] as const satisfies MessageKind[];
