import type { Field, MessageKind } from '../../model/kinds';

const TERM = {
  name: 'term',
  type: 'number',
  label: { en: 'Term', es: 'Mandato', pt: 'Mandato' },
  asked: { en: 'with which term?', es: '¿con qué mandato?', pt: 'com qual mandato?' },
  written: { en: '(term {0})', es: '(mandato {0})', pt: '(mandato {0})' },
} as const satisfies Field;

const LABELS = {
  requestVote: { en: 'RequestVote', es: 'PedirVoto', pt: 'PedirVoto' },
  vote: { en: 'Vote', es: 'Voto', pt: 'Voto' },
  refuse: { en: 'Refuse', es: 'Rechazo', pt: 'Recusa' },
  heartbeat: { en: 'Heartbeat', es: 'Latido', pt: 'Batimento' },
};

/** The receiver of a RequestVote also sees its sender's log, which no player writes. */
export const KINDS = [
  { name: 'request-vote', label: LABELS.requestVote, role: 'ask', fields: [TERM] },
  { name: 'heartbeat', label: LABELS.heartbeat, role: 'announce', fields: [TERM] },
  { name: 'vote', label: LABELS.vote, role: 'reply', fields: [TERM] },
  { name: 'refuse', label: LABELS.refuse, role: 'deny', fields: [TERM] },
] as const satisfies MessageKind[];
