import type { Algorithm } from '../../../shared/model/algorithm';
import type { Language } from '../../../shared/model/language';
import type { Telling } from '../../../shared/model/story';
import { tellingOf } from '../../../shared/model/story';
import { botMove } from '../../../shared/referee/bots';
import { offersAt } from '../../../shared/referee/table';
import type { PendingInput } from '../../../shared/sim/state';
import {
  choicesAt,
  isRecap,
  isTryOut,
  rightChoiceAt,
  storyNamed,
} from '../../../shared/teaching/stories';
import { shotAt } from '../../../shared/teaching/stories/script';
import { piecesOf } from '../../../shared/teaching/stories/text';
import { tableFor } from '../../../shared/teaching/stories/try-out';
import type { StudentPhone } from '../../driver';
import { NAMES } from '../../driver/student-names';
import type { Show } from '../show';
import { LOOK_MS } from '../show';

/** So many decisions go wrong before the class has the knack. */
const WRONG_VOTES = 2;

const CAPTIONS = {
  opening: {
    en: 'Nobody here has heard of Bully. At each decision the phones vote, and the commonest answer is played.',
    es: 'Aquí nadie conoce al abusón. En cada decisión votan los móviles, y se juega la respuesta más común.',
    pt: 'Aqui ninguém conhece o valentão. A cada decisão os celulares votam, e a resposta mais comum é jogada.',
  },
  wrong: {
    en: 'Most choose wrongly, and the simulator plays it out.',
    es: 'La mayoría elige mal, y el simulador lo lleva hasta el final.',
    pt: 'A maioria escolhe errado, e o simulador leva isso até o fim.',
  },
  tryOut: {
    en: 'Now each student makes a move or two on the real form. Nothing is marked yet.',
    es: 'Ahora cada estudiante hace un par de jugadas en el formulario real. Aún no hay nota.',
    pt: 'Agora cada estudante faz uma ou duas jogadas no formulário real. Ainda não vale nota.',
  },
  recap: {
    en: 'The class has invented Bully, and is ready to play it.',
    es: 'La clase ha inventado el abusón, y ya puede jugarlo.',
    pt: 'A turma inventou o valentão, e já pode jogá-lo.',
  },
};

function plainText(text: string, { kinds }: Algorithm, language: Language): string {
  const words = piecesOf(text).map((piece) => {
    if (piece.type !== 'message') return piece.text;
    const label = kinds.find(({ name }) => name === piece.kind)?.label[language];
    return [label, piece.detail].filter(Boolean).join(' ');
  });
  return words.join('');
}

export async function playTryOut(
  phone: StudentPhone,
  { algorithm, tryOut }: Telling,
): Promise<void> {
  for (const move of tryOut) {
    const table = tableFor(algorithm, move);
    await phone.answer(algorithm, botMove(table.run.world, offersAt(table)[0] as PendingInput));
    const next = phone.page.getByRole('button', { name: NAMES.next });
    await next.waitFor();
    await phone.tap(next);
  }
}

/** The first round of the ready lecture, in which the class invents Bully. */
export async function story(show: Show): Promise<void> {
  const room = await show.openLecture('bully-and-the-ring');
  const { phones, teacher } = room;
  const { language } = show.options;
  await room.nextUntil('story');
  await show.say(CAPTIONS.opening);

  for (let wrongVotes = 0; ; await teacher.next()) {
    const { screen } = await room.hall();
    if (screen.at !== 'story') throw new Error('The story ended before its recap');
    const [told, { place, algorithm }] = [storyNamed(screen.story), screen];
    if (isRecap(told, place)) break;
    if (isTryOut(told, place)) {
      await show.say(CAPTIONS.tryOut);
      await playTryOut(phones[0] as StudentPhone, tellingOf(told, algorithm));
    }
    const shot = shotAt(told, algorithm, place);
    if (shot) await show.say(plainText(shot.caption[language], shot.setUp.rules, language));
    const open = choicesAt(told, place);
    if (!open) continue;

    const right = rightChoiceAt(told, place) as number;
    const errs = wrongVotes < WRONG_VOTES && !place.tried;
    const tempting = errs ? (open.find((choice) => choice !== right) ?? right) : right;
    for (const [seat, phone] of phones.entries()) await phone.vote(seat % 2 ? right : tempting);
    if (!errs) continue;
    wrongVotes += 1;
    await show.say(CAPTIONS.wrong);
  }
  await show.say(CAPTIONS.recap);
  await show.narrator.pace.hold(LOOK_MS);
}
