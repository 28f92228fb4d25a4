import type { ProcessId } from '../../../shared/model/message';
import type { Scenario } from '../../../shared/model/scenario';
import { allOffered, defaultInput } from '../../../shared/sim/inputs';
import type { Table } from '../../driver';
import { forget } from '../../driver';
import { DemoRefused } from '../options';
import type { Show } from '../show';

/** Where the audience is everyone, the usurper's announcement reaches its better, who puts it right. */
const SPLITTING_VARIANTS = ['bully', 'bully-coulouris'];
const STUDENTS = { least: 3, usual: 4, most: 12 };

const NO_SAFETY_NET = {
  en: 'This time nothing is refused: a wrong message is really sent, and the verdicts wait for the debrief.',
  es: 'Esta vez no se rechaza nada: un mensaje erróneo se envía de verdad, y los veredictos esperan al repaso.',
  pt: 'Desta vez nada é recusado: uma mensagem errada é mesmo enviada, e os vereditos ficam para a revisão.',
};

const SIDE_BY_SIDE = {
  en: 'The debrief opens at the first mistake, beside the correct run. One student is blamed; the others were right by what they knew.',
  es: 'El repaso se abre en el primer error, junto a la ejecución correcta. Solo se señala a un estudiante; los demás acertaron con lo que sabían.',
  pt: 'A revisão abre no primeiro erro, ao lado da execução correta. Só um estudante é apontado; os outros acertaram com o que sabiam.',
};

/** Students 1 to `top` and a dead coordinator above them, whose failure P2 notices. */
export function storyScenario(top: ProcessId): Scenario {
  const processes = Array.from({ length: top + 1 }, (_, index) => index + 1);
  return { algorithm: 'bully', processes, down: [top + 1], events: [{ at: 0, start: 2 }] };
}

/** The highest student does not answer the one below with OK, so both announce themselves. */
export async function playStory(table: Table, top: ProcessId): Promise<void> {
  const slip = { process: top, on: { from: top - 1 } };
  await table.play({ until: slip });
  await table.answer(slip, forget('ok'));
  // The rightful winner announces first, so the usurper's is the last word that the others hear.
  await table.play({
    order: (world) =>
      allOffered(world).find(({ type, process }) => type === 'timeout' && process === top) ??
      defaultInput(world),
  });
}

export async function mistake(show: Show): Promise<void> {
  const { variant = 'bully', students: top = STUDENTS.usual } = show.options;
  if (!SPLITTING_VARIANTS.includes(variant)) {
    throw new DemoRefused(`A missing OK splits only ${SPLITTING_VARIANTS.join(' and ')}.`);
  }
  if (top < STUDENTS.least || top > STUDENTS.most) {
    throw new DemoRefused(`This demo takes from ${STUDENTS.least} to ${STUDENTS.most} students.`);
  }

  const room = await show.start({ scenario: storyScenario(top), mode: 'consequences' });
  await show.say(NO_SAFETY_NET);
  await playStory(room.table, top);
  await show.ends(room, 'split');
  await show.debrief(room, SIDE_BY_SIDE, 0);
}
