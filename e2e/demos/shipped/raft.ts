import type { Show } from '../show';
import { LOOK_MS } from '../show';

const BULLY_IS_CUT = {
  en: 'From Bully to Raft. First Bully: the network is cut in two, and no student is told.',
  es: 'Del abusón a Raft. Primero el abusón: la red está cortada en dos, y nadie lo sabe.',
  pt: 'Do valentão ao Raft. Primeiro o valentão: a rede está cortada em duas, e ninguém sabe.',
};

const NOBODY_SLIPPED = {
  en: 'Nobody broke a rule. Each side took silence for a crash, and elected its strongest.',
  es: 'Nadie rompió una regla. Cada lado tomó el silencio por una caída y eligió al más fuerte.',
  pt: 'Ninguém quebrou uma regra. Cada lado tomou o silêncio por uma queda e elegeu o mais forte.',
};

const RAFT_IS_CUT = {
  en: 'Now Raft meets the same cut. A leader needs a majority, and every message carries a term.',
  es: 'Ahora Raft sufre el mismo corte. Un líder necesita mayoría, y cada mensaje lleva un mandato.',
  pt: 'Agora o Raft sofre o mesmo corte. Um líder precisa de maioria, e cada mensagem leva um mandato.',
};

const STEPPED_DOWN = {
  en: 'The old leader had no majority, and stepped down as soon as it heard a higher term.',
  es: 'El antiguo líder no tenía mayoría, y se retiró en cuanto oyó un mandato mayor.',
  pt: 'O antigo líder não tinha maioria, e renunciou assim que ouviu um mandato maior.',
};

/** The ready lecture's cut, led by its Next button. Bully meets it at the table, not in the story. */
export async function raft(show: Show): Promise<void> {
  const room = await show.openLecture('from-bully-to-raft');
  await room.teacher.plan({ lesson: 'split-brain' });
  await room.nextUntil('play');
  await show.say(BULLY_IS_CUT);
  await room.table.play();
  await show.ends(room, 'split');
  await room.nextUntil('model-answer');
  await show.say(NOBODY_SLIPPED);
  await show.narrator.pace.hold(LOOK_MS);

  await room.teacher.chooseNextRound('The same cut under Raft');
  await room.nextUntil('play');
  await show.say(RAFT_IS_CUT);
  await room.table.play();
  await show.ends(room, 'elected');
  await room.nextUntil('model-answer');
  await show.say(STEPPED_DOWN);
  await show.narrator.pace.hold(LOOK_MS);
}
