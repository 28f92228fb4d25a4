import type { Algorithm } from '../../shared/model/algorithm';
import type { Answer } from '../../shared/model/message';
import { payloadKey } from '../../shared/model/message';
import type { KnownInput } from '../../shared/referee/knowledge';
import type { SocketStudent } from '../support/socket-client';
import { until } from '../support/until';
import type { ShownInput, StudentPhone } from './student';

/** A student on a phone, or one of a crowd too large to give each a browser. */
export type Player = StudentPhone | SocketStudent;

export function isPhone(player: Player): player is StudentPhone {
  return 'page' in player;
}

function isShown(input: KnownInput, shown: ShownInput | undefined): boolean {
  if (input.type !== 'message' || shown?.type !== 'message') return input.type === shown?.type;
  return input.from === shown.from && payloadKey(input.message) === payloadKey(shown.message);
}

/** Waits until the phone has that input in front of it. */
export async function bringUp(
  phone: StudentPhone,
  algorithm: Algorithm,
  input: KnownInput,
): Promise<void> {
  const inFront = async (): Promise<boolean> => isShown(input, await phone.currentInput(algorithm));
  if (input.type === 'message' && !(await inFront())) await phone.turnTo(input.from);
  await until(`the phone shows ${JSON.stringify(input)}`, inFront);
}

export async function answerBySocket(
  student: SocketStudent,
  { serial }: KnownInput,
  answer: Answer,
): Promise<void> {
  const task = await student.sees(`${student.name} is at a table`, () => student.task?.id);
  await student.must({ type: 'move', task, input: serial, answer });
}
