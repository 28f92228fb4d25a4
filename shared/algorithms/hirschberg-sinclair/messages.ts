import type { Field, MessageKind } from '../../model/kinds';
import { ELECTED, ID } from '../common';

const HOPS = {
  name: 'hops',
  type: 'number',
  least: 1,
  label: { en: 'Hops', es: 'Saltos', pt: 'Saltos' },
  asked: { en: 'with how many hops?', es: '¿con cuántos saltos?', pt: 'com quantos saltos?' },
  written: { en: '(hops: {0})', es: '(saltos: {0})', pt: '(saltos: {0})' },
} as const satisfies Field;

const PROBE = { en: 'Probe', es: 'Sonda', pt: 'Sonda' };
const REPLY = { en: 'Reply', es: 'Respuesta', pt: 'Resposta' };

export const KINDS = [
  { name: 'probe', label: PROBE, role: 'ask', fields: [ID, HOPS] },
  { name: 'reply', label: REPLY, role: 'reply', fields: [ID] },
  { name: 'elected', label: ELECTED, role: 'announce', fields: [ID] },
] as const satisfies MessageKind[];
