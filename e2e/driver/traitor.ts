// A phone's controls in a traitor round, in English, Spanish or Portuguese.
import type { StudentPhone } from './student';

const SHOW_ROLE = /^(Show my role|Ver mi papel|Ver meu papel)$/;
const ROLE = /^(You are|Eres|Você é) /;
const CLOSE = /^(Close|Cerrar|Fechar)$/;
const ACCUSE = /^(This is the one|Es este|É este)$/;

/** Turns the role's card over, and puts it away. True for the traitor. */
export async function takeRole({ page, tap }: StudentPhone): Promise<boolean> {
  const card = page.getByRole('dialog');
  await card.waitFor();
  await card.getByRole('button', { name: SHOW_ROLE }).click();
  const role = await card.getByRole('heading', { name: ROLE }).innerText();
  await tap(card.getByRole('button', { name: CLOSE }));
  return /traitor|traidor/.test(role);
}

/** `step` is an index into the run's steps. */
export async function accuse({ page, tap }: StudentPhone, step: number): Promise<void> {
  const name = new RegExp(`^(Step|Paso|Passo) ${step + 1}\\D+P\\d`);
  const inDiagram = page.getByRole('button', { name });
  await inDiagram.waitFor();
  await tap(inDiagram);
  await tap(page.getByRole('button', { name: ACCUSE }));
}
