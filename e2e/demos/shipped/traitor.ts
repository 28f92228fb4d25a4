import { expect } from '@playwright/test';
import type { ProcessId } from '../../../shared/model/message';
import { inputName } from '../../../shared/sim/inputs';
import { outcomeOf } from '../../../shared/sim/result';
import { nextInput } from '../../../shared/sim/simulate';
import { spoilingAnswer } from '../../../shared/teaching/traitor/spoiling';
import type { Table } from '../../driver';
import { accuse, takeRole } from '../../driver/traitor';
import { DemoRefused } from '../options';
import type { Show } from '../show';
import { LOOK_MS } from '../show';

const STUDENTS = { least: 4, most: 8 };

const ONE_OF_THEM = {
  en: 'One of these students is secretly told to spoil the election with a single wrong move.',
  es: 'A uno de estos estudiantes se le pide en secreto arruinar la elección con una sola jugada errónea.',
  pt: 'Um destes estudantes recebe em segredo a ordem de estragar a eleição com uma só jogada errada.',
};

const THE_HUNT = {
  en: 'Everyone gets the diagram with nothing marked, and taps the step that broke a rule. The traitor bluffs.',
  es: 'Todos reciben el diagrama sin marcas y tocan el paso que rompió una regla. El traidor despista.',
  pt: 'Todos recebem o diagrama sem marcas e tocam no passo que quebrou uma regra. O traidor blefa.',
};

const CAUGHT = {
  en: 'The table found the step, and the traitor is unmasked.',
  es: 'La mesa encontró el paso, y el traidor queda desenmascarado.',
  pt: 'A mesa achou o passo, e o traidor é desmascarado.',
};

/** Plays by the rules until the traitor can spoil the election, and has them do it. Gives that step. */
async function playUntilBetrayed(table: Table, traitor: ProcessId): Promise<number> {
  for (;;) {
    const { world, records } = await table.run();
    const input = nextInput(world);
    if (!input) throw new Error('The traitor got no chance');
    const turn = { process: input.process, on: inputName(input) };
    const slip = input.process === traitor ? spoilingAnswer(world, input) : undefined;
    await table.answer(turn, slip && (() => slip));
    if (slip) return records.length;
  }
}

export async function traitor(show: Show): Promise<void> {
  const { students = 5 } = show.options;
  if (students < STUDENTS.least || students > STUDENTS.most) {
    throw new DemoRefused(`This demo takes from ${STUDENTS.least} to ${STUDENTS.most} students.`);
  }
  const room = await show.start({ lesson: 'coordinator-crashed', traitor: true });
  const { phones, table, projector } = room;
  await show.say(ONE_OF_THEM);
  const roles = await Promise.all(phones.map(takeRole));
  const guilty = phones[roles.indexOf(true)];
  if (!guilty) throw new Error('No phone is the traitor');

  const betrayal = await playUntilBetrayed(table, await guilty.process());
  await table.play();
  const outcome = outcomeOf((await table.run()).world);
  expect(outcome, 'how the run ended').not.toBe('elected');

  await room.nextUntil('talk');
  await show.say(THE_HUNT);
  const loyal = phones.filter((phone) => phone !== guilty);
  await show.narrator.turnTo(guilty.page);
  await accuse(guilty, betrayal === 0 ? 1 : 0);
  // Outvoted, the traitor goes along. A table that agrees is not kept waiting.
  for (const phone of [...loyal.slice(1), guilty, ...loyal.slice(0, 1)]) {
    await show.narrator.turnTo(phone.page);
    await accuse(phone, betrayal);
  }
  await room.nextUntil('reveal');
  await projector.getByRole('alert').waitFor();
  await show.ends(room, outcome);
  await show.say(CAUGHT);
  await show.narrator.pace.hold(LOOK_MS);
  await show.debrief(room, undefined, 0);
}
