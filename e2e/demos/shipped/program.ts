import { expect } from '@playwright/test';
import { ProgramPage } from '../../support/program-page';
import { BULLY, NO_SECOND_TIMER } from '../../support/student-programs';
import { DemoRefused } from '../options';
import type { Show } from '../show';
import { LOOK_MS } from '../show';

const CAPTIONS = {
  task: {
    en: 'Having played a process by hand, students write one, in Python, with nothing to install.',
    es: 'Tras jugar un proceso a mano, los estudiantes escriben uno, en Python, sin instalar nada.',
    pt: 'Depois de jogar um processo à mão, os estudantes escrevem um, em Python, sem instalar nada.',
  },
  attempt: {
    en: 'This Bully looks right. The levels crash processes under it.',
    es: 'Este abusón parece correcto. Los niveles le van tumbando procesos.',
    pt: 'Este valentão parece certo. Os níveis vão derrubando processos.',
  },
  correct: {
    en: 'In a correct run, a second timer rings, and the process asks again.',
    es: 'En una ejecución correcta vence un segundo temporizador, y el proceso vuelve a preguntar.',
    pt: 'Numa execução correta, um segundo temporizador dispara, e o processo pergunta de novo.',
  },
  mended: {
    en: 'One more line sets that timer.',
    es: 'Una línea más pone ese temporizador.',
    pt: 'Mais uma linha arma esse temporizador.',
  },
};

export async function program(show: Show): Promise<void> {
  const { variant, students } = show.options;
  if (variant || students) throw new DemoRefused('This demo shows one student’s Bully.');
  const page = new ProgramPage(await show.openPage());
  await page.open('bully');
  await show.say(CAPTIONS.task);

  await page.write(NO_SECOND_TIMER.source);
  await show.say(CAPTIONS.attempt);
  await show.say(await page.run());
  await show.narrator.pace.hold(LOOK_MS);
  await page.page.getByRole('tabpanel').getByRole('button', { pressed: false }).first().click();
  await show.say(CAPTIONS.correct);
  await show.narrator.pace.hold(LOOK_MS);

  await page.write(BULLY);
  await show.say(CAPTIONS.mended);
  const verdict = await page.run();
  expect(verdict, 'how the levels ended').toContain('✓');
  await show.say(verdict);
  await show.narrator.pace.hold(LOOK_MS);
}
