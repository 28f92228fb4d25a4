import { idsUpTo, starting } from '../../../model/scenario';
import { crowned, endsIn, TWO_LEADERS_AT_ONCE } from '../goals';
import type { Puzzle } from '../puzzle';

export const twoCrowns: Puzzle = {
  id: 'two-crowns',
  title: { en: 'Two crowns', es: 'Dos coronas', pt: 'Duas coroas' },
  task: {
    en: 'Make two processes lead at once.',
    es: 'Haz que dos procesos manden a la vez.',
    pt: 'Faça dois processos liderarem ao mesmo tempo.',
  },
  setting: {
    en: 'P6 is down, and P4 has noticed. Go step by step, and tap a message to hold it.',
    es: 'P6 está caído, y P4 lo ha notado. Ve paso a paso, y toca un mensaje para retenerlo.',
    pt: 'P6 caiu, e P4 percebeu. Vá passo a passo, e toque em uma mensagem para retê-la.',
  },
  hint: {
    en: 'P4 crowns itself if no OK comes before its timer rings.',
    es: 'P4 se corona si no llega ningún OK antes de que suene su temporizador.',
    pt: 'P4 se coroa se nenhum OK chegar antes de o temporizador tocar.',
  },
  closing: {
    en: 'Bully assumes that every answer comes within the timeout. To P4, a slow P5 looks just like a dead one.',
    es: 'El abusón supone que toda respuesta llega a tiempo. Para P4, un P5 lento es igual que uno caído.',
    pt: 'O valentão supõe que toda resposta chega a tempo. Para P4, um P5 lento é igual a um caído.',
  },
  scenario: {
    algorithm: 'bully',
    processes: idsUpTo(6),
    down: [6],
    events: starting([4]),
    budget: 80,
  },
  allowed: { slow: 2 },
  goal: TWO_LEADERS_AT_ONCE,
  par: 1,
};

export const oneLostMessage: Puzzle = {
  id: 'one-lost-message',
  title: { en: 'Lost in the post', es: 'Extraviado', pt: 'Extraviada' },
  task: {
    en: 'Split Bully with one lost message.',
    es: 'Divide al abusón con un mensaje perdido.',
    pt: 'Divida o valentão com uma mensagem perdida.',
  },
  setting: {
    en: 'P5 is down, and P3 has noticed. In a split, the run ends with processes that name different leaders.',
    es: 'P5 está caído, y P3 lo ha notado. En una división, al final hay procesos que nombran líderes distintos.',
    pt: 'P5 caiu, e P3 percebeu. Em uma divisão, no fim há processos que nomeiam líderes diferentes.',
  },
  hint: {
    en: 'Which message does nobody answer, and so nobody miss?',
    es: '¿Qué mensaje no responde nadie y, por tanto, nadie echa de menos?',
    pt: 'Qual mensagem ninguém responde e, por isso, ninguém sente falta?',
  },
  closing: {
    en: 'Bully assumes that links lose nothing. An announcement is sent once, and nobody confirms it.',
    es: 'El abusón supone que los enlaces no pierden nada. El anuncio se envía una vez, y nadie lo confirma.',
    pt: 'O valentão supõe que os enlaces não perdem nada. O anúncio é enviado uma vez, e ninguém o confirma.',
  },
  scenario: {
    algorithm: 'bully',
    processes: idsUpTo(5),
    down: [5],
    events: starting([3]),
    budget: 80,
  },
  allowed: { lose: 1 },
  goal: endsIn('split'),
  par: 1,
};

export const lastingSplit: Puzzle = {
  id: 'lasting-split',
  title: { en: 'The last word', es: 'La última palabra', pt: 'A última palavra' },
  task: {
    en: 'End in a split, losing nothing.',
    es: 'Termina en división, sin perder nada.',
    pt: 'Termine em divisão, sem perder nada.',
  },
  setting: {
    en: 'P5 is down, and P3 has noticed. The order is yours too: tap whatever should happen next.',
    es: 'P5 está caído, y P3 lo ha notado. El orden también es tuyo: toca lo que deba pasar a continuación.',
    pt: 'P5 caiu, e P3 percebeu. A ordem também é sua: toque no que deve acontecer em seguida.',
  },
  hint: {
    en: 'Hold P4’s OK, so that two announce. Then let P1 hear P4 first, and P3 last.',
    es: 'Retén el OK de P4, para que se anuncien dos. Luego haz que P1 oiga primero a P4, y al final a P3.',
    pt: 'Retenha o OK de P4, para que dois se anunciem. Depois faça P1 ouvir P4 primeiro, e P3 por último.',
  },
  closing: {
    en: 'Bully assumes that no link is slower than its timeout, so it trusts the last announcement that it hears. Here that was the false one.',
    es: 'El abusón supone que ningún enlace tarda más que su espera, y se fía del último anuncio que oye. Aquí era el falso.',
    pt: 'O valentão supõe que nenhum enlace demora mais que a espera, e confia no último anúncio que ouve. Aqui era o falso.',
  },
  scenario: {
    algorithm: 'bully',
    processes: idsUpTo(5),
    down: [5],
    events: starting([3]),
    budget: 80,
  },
  allowed: { slow: 2 },
  goal: endsIn('split'),
  par: 1,
};

export const splitBrain: Puzzle = {
  id: 'split-brain',
  title: { en: 'Split brain', es: 'Cerebro dividido', pt: 'Cérebro dividido' },
  task: {
    en: 'End with two leaders, and the network whole.',
    es: 'Termina con dos líderes y la red entera.',
    pt: 'Termine com dois líderes e a rede inteira.',
  },
  setting: {
    en: 'P5 leads, and all is well. Press “Cut the network”, then tap the processes of one side.',
    es: 'P5 es el líder, y todo va bien. Pulsa «Cortar la red» y toca los procesos de un lado.',
    pt: 'P5 é o líder, e está tudo bem. Aperte “Cortar a rede” e toque nos processos de um lado.',
  },
  hint: {
    en: 'Cut, let the side without P5 elect its own, and only then heal.',
    es: 'Corta, deja que el lado sin P5 elija al suyo, y solo entonces repara.',
    pt: 'Corte, deixe o lado sem P5 eleger o seu, e só então restaure.',
  },
  closing: {
    en: 'Bully assumes that the network is never cut. Each side took the other for dead, and nobody is told of a repair.',
    es: 'El abusón supone que la red nunca se corta. Cada lado dio al otro por caído, y nadie se entera de la reparación.',
    pt: 'O valentão supõe que a rede nunca é cortada. Cada lado deu o outro por caído, e ninguém fica sabendo do conserto.',
  },
  scenario: { algorithm: 'bully', processes: idsUpTo(5), budget: 80 },
  allowed: { partition: 2, start: 2, heal: 1 },
  goal: endsIn('split', (world) => world.sides.size === 0 && crowned(world).length > 1),
  par: 3,
};
