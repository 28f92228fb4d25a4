import { idsUpTo, starting } from '../../../model/scenario';
import { allFollowTheDead, costsAtLeast, endsIn } from '../goals';
import type { Puzzle } from '../puzzle';

export const deadLeader: Puzzle = {
  id: 'dead-leader',
  title: { en: 'Long live the king', es: 'Larga vida al rey', pt: 'Vida longa ao rei' },
  task: {
    en: 'Make everyone follow a dead P3.',
    es: 'Haz que todos sigan a un P3 caído.',
    pt: 'Faça todos seguirem um P3 caído.',
  },
  setting: {
    en: 'P4 is down, and P2 has noticed. Press Play to watch the election, and tap a process to crash it.',
    es: 'P4 está caído, y P2 lo ha notado. Pulsa Reproducir para ver la elección, y toca un proceso para tumbarlo.',
    pt: 'P4 caiu, e P2 percebeu. Aperte Reproduzir para ver a eleição, e toque em um processo para derrubá-lo.',
  },
  hint: {
    en: 'Crash P3 too soon, and the others elect someone else. Wait for its crown.',
    es: 'Si tumbas a P3 demasiado pronto, los demás eligen a otro. Espera a su corona.',
    pt: 'Se você derrubar P3 cedo demais, os outros elegem outro. Espere a coroa dele.',
  },
  closing: {
    en: 'Bully assumes that somebody notices when the leader dies. The election itself never checks.',
    es: 'El abusón supone que alguien nota la caída del líder. La elección en sí nunca lo comprueba.',
    pt: 'O valentão supõe que alguém percebe quando o líder cai. A eleição em si nunca verifica.',
  },
  scenario: {
    algorithm: 'bully',
    processes: idsUpTo(4),
    down: [4],
    events: starting([2]),
    budget: 80,
  },
  allowed: { crash: 2 },
  goal: allFollowTheDead(3),
  par: 1,
};

export const mostMessages: Puzzle = {
  id: 'most-messages',
  title: { en: 'Rush hour', es: 'Hora punta', pt: 'Hora do rush' },
  task: {
    en: 'Elect a leader with 19 messages or more.',
    es: 'Elige un líder con 19 mensajes o más.',
    pt: 'Eleja um líder com 19 mensagens ou mais.',
  },
  setting: {
    en: 'P5 is down, and nobody has noticed. Tap a process to raise the alarm.',
    es: 'P5 está caído, y nadie lo ha notado. Toca un proceso para dar la alarma.',
    pt: 'P5 caiu, e ninguém percebeu. Toque em um processo para dar o alarme.',
  },
  hint: {
    en: 'Everyone who is asked holds an election of its own. Who has the most to ask?',
    es: 'Todo el que recibe la pregunta convoca su propia elección. ¿Quién tiene más a quienes preguntar?',
    pt: 'Todo mundo que é consultado faz a própria eleição. Quem tem mais gente a consultar?',
  },
  closing: {
    en: 'Bully is cheap only on the assumption that a high id notices first. From the lowest, it takes N² − N − 1 messages.',
    es: 'El abusón solo es barato si se supone que un id alto lo nota primero. Desde el más bajo, cuesta N² − N − 1 mensajes.',
    pt: 'O valentão só é barato supondo que um id alto percebe primeiro. A partir do menor, custa N² − N − 1 mensagens.',
  },
  scenario: { algorithm: 'bully', processes: idsUpTo(5), down: [5], budget: 80 },
  allowed: { start: 2 },
  goal: costsAtLeast(19),
  par: 1,
};

export const falseAlarm: Puzzle = {
  id: 'false-alarm',
  title: { en: 'False alarm', es: 'Falsa alarma', pt: 'Alarme falso' },
  task: {
    en: 'End in a split, with nobody down.',
    es: 'Termina en división, sin ningún caído.',
    pt: 'Termine em divisão, sem ninguém caído.',
  },
  setting: {
    en: 'P5 leads. In this variant, whoever suspects the leader does not ask it.',
    es: 'P5 es el líder. En esta variante, quien sospecha del líder no le pregunta.',
    pt: 'P5 é o líder. Nesta variante, quem suspeita do líder não o consulta.',
  },
  hint: {
    en: 'Who, leaving out P5, has nobody left to ask?',
    es: '¿Quién, sin contar a P5, no tiene a nadie a quien preguntar?',
    pt: 'Quem, sem contar P5, não tem mais ninguém a consultar?',
  },
  closing: {
    en: 'This variant assumes that a suspicion is always right. A real failure detector only guesses.',
    es: 'Esta variante supone que toda sospecha es cierta. Un detector de fallos real solo adivina.',
    pt: 'Esta variante supõe que toda suspeita está certa. Um detector de falhas real só dá palpites.',
  },
  scenario: { algorithm: 'bully-coulouris', processes: idsUpTo(5), budget: 80 },
  allowed: { start: 2 },
  goal: endsIn('split'),
  par: 1,
};

export const badTiming: Puzzle = {
  id: 'bad-timing',
  title: { en: 'The return of the king', es: 'El retorno del rey', pt: 'O retorno do rei' },
  task: {
    en: 'End in a split, on a perfect network.',
    es: 'Termina en división, con una red perfecta.',
    pt: 'Termine em divisão, com uma rede perfeita.',
  },
  setting: {
    en: 'P4 is down, and P2 has noticed. You may bring P4 back, at the moment that you choose.',
    es: 'P4 está caído, y P2 lo ha notado. Puedes hacer volver a P4 en el momento que elijas.',
    pt: 'P4 caiu, e P2 percebeu. Você pode trazer P4 de volta no momento que escolher.',
  },
  hint: {
    en: 'Bring P4 back when P3’s timer has rung, but before P3 acts on it.',
    es: 'Haz volver a P4 cuando haya sonado el temporizador de P3, pero antes de que P3 actúe.',
    pt: 'Traga P4 de volta quando o temporizador de P3 tiver tocado, mas antes de P3 agir.',
  },
  closing: {
    en: 'Bully assumes that nobody returns during an announcement. Nothing on a Coordinator message says which claim is the better one.',
    es: 'El abusón supone que nadie vuelve durante un anuncio. Nada en un mensaje Coordinador dice qué anuncio vale más.',
    pt: 'O valentão supõe que ninguém volta durante um anúncio. Nada na mensagem Coordenador diz qual anúncio vale mais.',
  },
  scenario: {
    algorithm: 'bully',
    processes: idsUpTo(4),
    down: [4],
    events: starting([2]),
    budget: 80,
  },
  allowed: { recover: 2, crash: 1 },
  goal: endsIn('split'),
  par: 1,
};

export const orderAlone: Puzzle = {
  id: 'order-alone',
  title: { en: 'Order alone', es: 'Solo el orden', pt: 'Só a ordem' },
  task: {
    en: 'With no fault, make it cost 26 messages.',
    es: 'Sin fallos, haz que cueste 26 mensajes.',
    pt: 'Sem falhas, faça custar 26 mensagens.',
  },
  setting: {
    en: 'All four are up, and P1 has raised the alarm. Left alone, this takes 21 messages.',
    es: 'Los cuatro funcionan, y P1 ha dado la alarma. Si no intervienes, cuesta 21 mensajes.',
    pt: 'Os quatro estão ativos, e P1 deu o alarme. Se você não intervier, custa 21 mensagens.',
  },
  hint: {
    en: 'Let P3 finish a whole election, Coordinator included, before it hears from P2.',
    es: 'Deja que P3 termine toda una elección, con su Coordinador, antes de que reciba nada de P2.',
    pt: 'Deixe P3 terminar uma eleição inteira, com o Coordenador, antes de receber algo de P2.',
  },
  closing: {
    en: 'The textbook’s count assumes that each process holds one election. A late Election starts a finished one all over again.',
    es: 'La cuenta del libro supone una elección por proceso. Una Elección tardía reinicia la que ya había terminado.',
    pt: 'A conta do livro supõe uma eleição por processo. Uma Eleição atrasada recomeça a que já tinha terminado.',
  },
  scenario: { algorithm: 'bully', processes: idsUpTo(4), events: starting([1]), budget: 80 },
  allowed: {},
  goal: costsAtLeast(26),
  par: 0,
};
