import { expect } from '@playwright/test';
import { algorithmNamed } from '../../../shared/algorithms';
import type { Table } from '../../driver';
import type { Show } from '../show';
import { LOOK_MS } from '../show';

const MANY_TABLES = {
  en: 'One code carries the whole hall. Every table plays an election of its own; these phones are table 1.',
  es: 'Un solo código sirve para toda el aula. Cada mesa juega su propia elección; estos móviles son la mesa 1.',
  pt: 'Um só código serve para a turma toda. Cada mesa joga sua própria eleição; estes celulares são a mesa 1.',
};

const THE_HALL = {
  en: 'At the end the hall sees every table’s count of messages beside the textbook’s bounds.',
  es: 'Al final, el aula ve los mensajes de cada mesa junto a las cotas del libro.',
  pt: 'No fim, a turma vê as mensagens de cada mesa ao lado dos limites do livro.',
};

/** Some tables are quicker than others, as in a real hall. */
function movesInTurn({ number }: Table): number {
  return 1 + ((number % 7) % 4);
}

async function isPlaying(table: Table): Promise<boolean> {
  return (await table.result()).outcome === 'unfinished';
}

export async function lecture(show: Show): Promise<void> {
  const { topology } = algorithmNamed(show.options.variant ?? 'bully');
  const lesson = topology === 'ring' ? 'ring-several-starters' : 'coordinator-crashed';
  const room = await show.start({ lesson, students: 100, tableSize: 5 });
  await show.say(MANY_TABLES);

  const others = room.tables.slice(1);
  while (await isPlaying(room.table)) {
    await Promise.all([
      room.table.play({ moves: 1 }),
      ...others.map((table) => table.play({ moves: movesInTurn(table) })),
    ]);
  }
  await Promise.all(others.map((table) => table.play()));

  for (const table of others) expect((await table.result()).outcome).toBe('elected');
  await show.ends(room, 'elected');
  await room.teacher.project({ show: 'summary' });
  await show.say(THE_HALL);
  await show.narrator.pace.hold(LOOK_MS);
}
