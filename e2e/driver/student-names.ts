import type { Address } from '../../shared/model/message';

// The accessible names of a student's controls, in English, Spanish or Portuguese.

export const NAMES = {
  name: /^(Name|Nombre|Nome)$/,
  studentNumber: /^(Student number|Número de estudiante|Número de matrícula)$/,
  startTable: /^(Start a table|Abrir una mesa|Abrir uma mesa)$/,
  joinTable: /^(Join a table|Unirme a una mesa|Entrar em uma mesa)$/,
  table: /^(?:Table|Mesa) (\d+)$/,
  answer: /^(Answer|Responder|Change my answer|Cambiar mi respuesta|Mudar minha resposta)$/,
  youSaid: /^(You said|Has dicho|Você disse)/,
  nextQuestion: /^(Next question|Siguiente pregunta|Próxima pergunta)$/,
  ready: /^(Ready|Quiero jugar|Quero jogar) /,
  join: /^(Join|Entrar)$/,
  someoneElse: /^(Join as someone else|Entrar como otra persona|Entrar como outra pessoa)$/,
  joining: /^(Join the class|Entra en la clase|Entre na turma)$/,
  seat: /^(?:You are|Eres|Você é) P(\d+)$/,
  input: /^(Your input|Tu entrada|Sua entrada)$/,
  moreInInbox: /more waiting|más en espera|na fila/,
  history: /^(My moves|Mis jugadas|Minhas jogadas)$/,
  choices: /^(Choices|Opciones|Opções)$/,
  receivers: /^(Receivers|Destinatarios|Destinatários)$/,
  you: /^\((you|tú|você)\)$/,
  next: /^(Next|Siguiente|Próximo)$/,
  previous: /^(Previous|Anterior)$/,
  higher: /^(All higher|Los mayores|Os maiores)$/,
  lower: /^(All lower|Los menores|Os menores)$/,
  everyone: /^(Everyone|Todos|All neighbours|Todos los vecinos|Todos os vizinhos)$/,
  bothSides: /^(Both sides|Ambos lados|Os dois lados)$/,
  otherNumber: /^(Another number|Otro número|Outro número)$/,
  copyList: /^(Copy|Copiar) /,
  listDone: /^(Done|Listo|Pronto)$/,
  cancel: /^(Cancel|Cancelar)$/,
  lines: /^(Your answer|Tu respuesta|Sua resposta)$/,
  remove: /^(Remove|Quitar|Remover) /,
  nameLeader: /^(Name leader|Nombrar líder|Nomear líder)$/,
  nobody: /^(Nobody|Nadie|Ninguém)$/,
  send: /^(Send|Enviar|Confirm|Confirmar|Do nothing|No hacer nada|Não fazer nada)$/,
  sending: /^(Sending|Enviando)…$/,
  refused: /Not quite\.|Aún no\.|Ainda não\./,
  openReplay: /^(Open the replay|Abrir la repetición|Abrir o replay)$/,
};

export const OWN_INPUTS = {
  start: /^(You notice|Notas|Você nota)/,
  recover: /^(You have recovered|Te has recuperado|Você se recuperou)/,
  timeout: /^(Your timer|Venció|Seu temporizador)/,
};

/** Captures the sender, and the message with what is written on it. */
export const MESSAGE_INPUT = /^(.+) (?:sent you|te envió|enviou a você) \W*(.+)$/;

const FROM_SIDE = {
  previous: /^(The previous process|El proceso anterior|O processo anterior)/,
  next: /^(The next process|El proceso siguiente|O próximo processo)/,
};

export function sentBy(sender: Address): RegExp {
  return typeof sender === 'number' ? new RegExp(`^P${sender}\\s`) : FROM_SIDE[sender];
}

export function appendId(id: number): RegExp {
  return new RegExp(`^(Add|Añadir|Acrescentar) ${id}$`);
}

export function allBut(id: number): RegExp {
  return new RegExp(`^(All but|Todos menos) P${id}$`);
}
