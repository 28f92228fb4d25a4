import { starting } from '../../../model/scenario';
import { costsAtMost, NEVER_STOPS, NOBODY_LEADS } from '../goals';
import type { Puzzle } from '../puzzle';

const FIVE = [3, 8, 1, 6, 4];
const FOUR = [2, 7, 4, 5];

export const fewestMessages: Puzzle = {
  id: 'fewest-messages',
  title: { en: 'Short cut', es: 'El atajo', pt: 'O atalho' },
  task: {
    en: 'Elect a leader with just 10 messages.',
    es: 'Elige un líder con solo 10 mensajes.',
    pt: 'Eleja um líder com só 10 mensagens.',
  },
  setting: {
    en: 'A ring with no leader. Ids go clockwise, and only the highest gets home. You choose who starts.',
    es: 'Un anillo sin líder. Los ids giran en sentido horario, y solo el más alto completa la vuelta. Tú eliges quién empieza.',
    pt: 'Um anel sem líder. Os ids giram no sentido horário, e só o maior completa a volta. Você escolhe quem começa.',
  },
  hint: {
    en: 'Every hop before the winner’s id sets out is wasted.',
    es: 'Cada salto antes de que salga el id del ganador se desperdicia.',
    pt: 'Cada salto antes de o id do vencedor partir é desperdiçado.',
  },
  closing: {
    en: 'The best case, 2N, assumes that the winner starts. You could see who that was; no process can.',
    es: 'El mejor caso, 2N, supone que empieza el ganador. Tú veías quién era; ningún proceso puede verlo.',
    pt: 'O melhor caso, 2N, supõe que o vencedor começa. Você via quem ele era; nenhum processo vê.',
  },
  scenario: { algorithm: 'ring-chang-roberts', processes: FIVE, budget: 80 },
  allowed: { start: 1 },
  goal: costsAtMost(10),
  par: 1,
};

export const endlessToken: Puzzle = {
  id: 'endless-token',
  title: { en: 'Round and round', es: 'Vueltas y vueltas', pt: 'Voltas e voltas' },
  task: {
    en: 'Make a token that never stops.',
    es: 'Consigue un testigo que no pare nunca.',
    pt: 'Consiga um token que nunca pare.',
  },
  setting: {
    en: 'P2 starts an election. The ring closes up around a process that is down.',
    es: 'P2 inicia una elección. El anillo se cierra saltándose a los caídos.',
    pt: 'P2 inicia uma eleição. O anel se fecha pulando quem caiu.',
  },
  hint: {
    en: 'Only one process ever takes the highest id off the ring.',
    es: 'Solo un proceso retira del anillo el id más alto.',
    pt: 'Só um processo tira o maior id do anel.',
  },
  closing: {
    en: 'The ring assumes that nobody crashes during an election. Only its owner stops an id, and the owner is gone.',
    es: 'El anillo supone que nadie se cae durante la elección. Solo su dueño detiene un id, y el dueño ya no está.',
    pt: 'O anel supõe que ninguém cai durante a eleição. Só o dono para um id, e o dono não está mais lá.',
  },
  scenario: { algorithm: 'ring-chang-roberts', processes: FOUR, events: starting([2]), budget: 16 },
  allowed: { crash: 2 },
  goal: NEVER_STOPS,
  par: 1,
};

export const silentRing: Puzzle = {
  id: 'silent-ring',
  title: { en: 'Silence', es: 'Silencio', pt: 'Silêncio' },
  task: {
    en: 'End with nobody elected.',
    es: 'Termina sin ningún elegido.',
    pt: 'Termine sem ninguém eleito.',
  },
  setting: {
    en: 'All five start at once, so five ids set out round the ring.',
    es: 'Los cinco empiezan a la vez, y cinco ids salen a dar la vuelta.',
    pt: 'Os cinco começam juntos, e cinco ids saem para dar a volta.',
  },
  hint: {
    en: 'Four of the five ids are going to be swallowed anyway.',
    es: 'Cuatro de los cinco ids van a ser descartados de todos modos.',
    pt: 'Quatro dos cinco ids vão ser descartados de qualquer jeito.',
  },
  closing: {
    en: 'The ring assumes that no message is lost. It has no timers, so everyone waits for ever.',
    es: 'El anillo supone que no se pierde ningún mensaje. No tiene temporizadores, así que todos esperan para siempre.',
    pt: 'O anel supõe que nenhuma mensagem se perde. Ele não tem temporizadores, então todos esperam para sempre.',
  },
  scenario: {
    algorithm: 'ring-chang-roberts',
    processes: FIVE,
    events: starting(FIVE),
    budget: 80,
  },
  allowed: { lose: 3 },
  goal: NOBODY_LEADS,
  par: 1,
};

export const endlessList: Puzzle = {
  id: 'endless-list',
  title: { en: 'Shoot the messenger', es: 'Matar al mensajero', pt: 'Matar o mensageiro' },
  task: {
    en: 'Make this ring circle for ever too.',
    es: 'Haz que este anillo también gire sin fin.',
    pt: 'Faça este anel também girar sem fim.',
  },
  setting: {
    en: 'Here the token collects a list of ids, and it stops even if the winner dies. P2 starts.',
    es: 'Aquí el testigo reúne una lista de ids, y se detiene aunque caiga el ganador. Empieza P2.',
    pt: 'Aqui o token junta uma lista de ids, e para mesmo se o vencedor cair. P2 começa.',
  },
  hint: {
    en: 'Watch who takes Elected off the ring. It is not the winner.',
    es: 'Fíjate en quién retira Elegido del anillo. No es el ganador.',
    pt: 'Repare em quem tira o Eleito do anel. Não é o vencedor.',
  },
  closing: {
    en: 'The list ring assumes that whoever announces lives for one more lap. The weak point has moved, not gone.',
    es: 'El anillo con lista supone que quien anuncia vive una vuelta más. El punto débil se ha movido, no ha desaparecido.',
    pt: 'O anel com lista supõe que quem anuncia vive mais uma volta. O ponto fraco mudou de lugar, não sumiu.',
  },
  scenario: { algorithm: 'ring-list', processes: FOUR, events: starting([2]), budget: 18 },
  allowed: { crash: 2 },
  goal: NEVER_STOPS,
  par: 1,
};
