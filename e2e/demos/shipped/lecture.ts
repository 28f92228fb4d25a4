import { expect } from '@playwright/test';
import { algorithmNamed } from '../../../shared/algorithms';
import type { Table } from '../../driver';
import type { Show } from '../show';
import { LOOK_MS } from '../show';

const MANY_TABLES = {
  en: 'One code carries the whole hall. Every table draws a set-up of its own; these phones are table 1.',
  es: 'Un solo código sirve para toda el aula. Cada mesa sortea su propia situación; estos móviles son la mesa 1.',
  pt: 'Um só código serve para a turma toda. Cada mesa sorteia a sua própria situação; estes celulares são a mesa 1.',
};

const THE_HALL = {
  en: 'At the end the hall has drawn the textbook’s curve itself: each table is a point.',
  es: 'Al final, el aula ha dibujado la curva del libro: cada mesa es un punto.',
  pt: 'No fim, a turma desenhou a curva do livro: cada mesa é um ponto.',
};

/** Some tables are quicker than others, as in a real hall. */
function movesInTurn({ number }: Table): number {
  return 1 + ((number % 7) % 4);
}

/** Gives those that still play. */
async function playAWhile(tables: Table[], moves: (table: Table) => number): Promise<Table[]> {
  const playing = await Promise.all(
    tables.map(async (table) => {
      await table.play({ moves: moves(table) });
      const { outcome } = await table.result();
      expect(['unfinished', 'elected']).toContain(outcome);
      return outcome === 'unfinished' ? [table] : [];
    }),
  );
  return playing.flat();
}

export async function lecture(show: Show): Promise<void> {
  const { topology } = algorithmNamed(show.options.variant ?? 'bully');
  const lesson = topology === 'ring' ? 'ring-several-starters' : 'coordinator-crashed';
  const room = await show.start({ lesson, students: 100, tableSize: 5, vary: true });
  await show.say(MANY_TABLES);

  let playing = room.tables;
  while (playing.includes(room.table)) {
    playing = await playAWhile(playing, (table) => (table === room.table ? 1 : movesInTurn(table)));
  }
  await Promise.all([show.ends(room, 'elected'), playAWhile(playing, () => Infinity)]);
  await room.nextUntil('summary');
  await show.say(THE_HALL);
  await show.narrator.pace.hold(LOOK_MS);
}
