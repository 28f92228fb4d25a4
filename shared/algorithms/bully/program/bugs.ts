import type { Bug } from '../../../model/program-task';

const NO_OK = {
  en: 'Does not answer an Election',
  es: 'No responde a una Elección',
  pt: 'Não responde a uma Eleição',
};

const NOT_ASKING = {
  en: 'Does not ask every higher process',
  es: 'No pregunta a todos los procesos mayores',
  pt: 'Não pergunta a todos os processos maiores',
};

const DESPITE_OK = {
  en: 'Takes over though a higher one is up',
  es: 'Toma el mando aunque hay uno mayor activo',
  pt: 'Assume mesmo com um maior ativo',
};

const NO_SECOND_TIMER = {
  en: 'Waits for ever after an OK',
  es: 'Espera para siempre tras un OK',
  pt: 'Espera para sempre depois de um OK',
};

const NEVER_TAKES_OVER = {
  en: 'The highest never takes over',
  es: 'El mayor nunca toma el mando',
  pt: 'O maior nunca assume',
};

const RETURNS_UNTOLD = {
  en: 'One that returns never learns who leads',
  es: 'El que vuelve nunca sabe quién manda',
  pt: 'Quem volta nunca sabe quem lidera',
};

export const BUGS = {
  unanswered: {
    title: NO_OK,
    why: {
      en: '{On}, {who} {deed}. With no OK, {asker} will take it for dead.',
      es: '{On}, {who} {deed}. Sin un OK, {asker} lo dará por caído.',
      pt: '{On}, {who} {deed}. Sem um OK, {asker} vai achar que ele falhou.',
    },
  },
  tooBusy: {
    title: NO_OK,
    why: {
      en: '{who} had already begun an election of its own, and did not answer the Election from {asker}. With no OK, {asker} will take it for dead.',
      es: '{who} ya había iniciado su propia elección, y no respondió a la Elección de {asker}. Sin un OK, {asker} lo dará por caído.',
      pt: '{who} já tinha iniciado a própria eleição, e não respondeu à Eleição de {asker}. Sem um OK, {asker} vai achar que ele falhou.',
    },
  },
  neverAsks: {
    title: NOT_ASKING,
    why: {
      en: '{On}, {who} made itself leader without asking anyone. But {higher} is higher, and up.',
      es: '{On}, {who} se nombró líder sin preguntar a nadie. Pero {higher} es mayor y está activo.',
      pt: '{On}, {who} se nomeou líder sem perguntar a ninguém. Mas {higher} é maior e está ativo.',
    },
  },
  asksTooFew: {
    title: NOT_ASKING,
    why: {
      en: '{who} sent Election only to {asked}, and made itself leader. It never asked {higher}, which is higher, and up.',
      es: '{who} envió Elección solo a {asked}, y se nombró líder. Nunca preguntó a {higher}, que es mayor y está activo.',
      pt: '{who} enviou Eleição só a {asked}, e se nomeou líder. Nunca perguntou a {higher}, que é maior e está ativo.',
    },
  },
  tooSoon: {
    title: {
      en: 'Does not wait long enough for an OK',
      es: 'No espera lo bastante a un OK',
      pt: 'Não espera o bastante por um OK',
    },
    why: {
      en: '{who} asked {asked} at tick {from}, and made itself leader at tick {to}, before an answer could come. An answer takes 2 ticks.',
      es: '{who} preguntó a {asked} en el tic {from} y se nombró líder en el tic {to}, antes de que pudiera llegar una respuesta. Una respuesta tarda 2 tics.',
      pt: '{who} perguntou a {asked} no tique {from} e se nomeou líder no tique {to}, antes que uma resposta pudesse chegar. Uma resposta leva 2 tiques.',
    },
  },
  outlivesOk: {
    title: DESPITE_OK,
    why: {
      en: '{who} got OK from {answerer}, yet made itself leader {on}. That timer had been running since before the OK.',
      es: '{who} recibió OK de {answerer}, y aun así se nombró líder {on}. Ese temporizador corría desde antes del OK.',
      pt: '{who} recebeu OK de {answerer}, e mesmo assim se nomeou líder {on}. Esse temporizador corria desde antes do OK.',
    },
  },
  givesUpWaiting: {
    title: DESPITE_OK,
    why: {
      en: '{who} got OK from {answerer}, and waited. {On}, it made itself leader without asking again, though {higher} is up.',
      es: '{who} recibió OK de {answerer} y esperó. {On}, se nombró líder sin volver a preguntar, aunque {higher} está activo.',
      pt: '{who} recebeu OK de {answerer} e esperou. {On}, nomeou-se líder sem perguntar de novo, embora {higher} esteja ativo.',
    },
  },
  usurps: {
    title: DESPITE_OK,
    why: {
      en: '{On}, {who} made itself leader. But {higher} is higher, and up.',
      es: '{On}, {who} se nombró líder. Pero {higher} es mayor y está activo.',
      pt: '{On}, {who} se nomeou líder. Mas {higher} é maior e está ativo.',
    },
  },
  noTimer: {
    title: {
      en: 'Waits for ever for an OK',
      es: 'Espera un OK para siempre',
      pt: 'Espera um OK para sempre',
    },
    why: {
      en: '{who} asked {asked}, but nobody higher is up to answer. It has no timer running, and waits for ever.',
      es: '{who} preguntó a {asked}, pero no hay nadie mayor activo que responda. No tiene ningún temporizador en marcha, y espera para siempre.',
      pt: '{who} perguntou a {asked}, mas não há ninguém maior ativo para responder. Não tem nenhum temporizador correndo, e espera para sempre.',
    },
  },
  noSecondTimer: {
    title: NO_SECOND_TIMER,
    why: {
      en: '{dead} said OK and crashed. {who} has no timer running, and waits for ever for a Coordinator.',
      es: '{dead} dijo OK y cayó. {who} no tiene ningún temporizador en marcha, y espera un Coordinador para siempre.',
      pt: '{dead} disse OK e falhou. {who} não tem nenhum temporizador correndo, e espera um Coordenador para sempre.',
    },
  },
  wastesSecondTimer: {
    title: NO_SECOND_TIMER,
    why: {
      en: '{dead} said OK and crashed. {On}, {who} {deed}, and now it waits for ever.',
      es: '{dead} dijo OK y cayó. {On}, {who} {deed}, y ahora espera para siempre.',
      pt: '{dead} disse OK e falhou. {On}, {who} {deed}, e agora espera para sempre.',
    },
  },
  wastesTimer: {
    title: NEVER_TAKES_OVER,
    why: {
      en: 'Nobody higher answered {who} this time. Yet {on}, it did not name itself leader: it names {named}.',
      es: 'Esta vez nadie mayor respondió a {who}. Pero {on} no se nombró líder: nombra a {named}.',
      pt: 'Desta vez ninguém maior respondeu a {who}. Mas {on} ele não se nomeou líder: nomeia {named}.',
    },
  },
  holdsNoElection: {
    title: NEVER_TAKES_OVER,
    why: {
      en: '{On}, {who} {deed}. It is the highest that is up, but it holds no election, so nobody ever takes over.',
      es: '{On}, {who} {deed}. Es el mayor de los activos, pero no convoca ninguna elección, así que nadie toma el mando.',
      pt: '{On}, {who} {deed}. É o maior dos ativos, mas não faz nenhuma eleição, então ninguém assume.',
    },
  },
  winnerNotAsked: {
    title: NOT_ASKING,
    why: {
      en: '{On}, {who} {deed}. Nothing ever reaches {winner}, the highest that is up.',
      es: '{On}, {who} {deed}. Nunca llega nada a {winner}, el mayor de los activos.',
      pt: '{On}, {who} {deed}. Nada chega a {winner}, o maior dos ativos.',
    },
  },
  tellsTooFew: {
    title: {
      en: 'The winner does not tell everyone',
      es: 'El ganador no avisa a todos',
      pt: 'O vencedor não avisa a todos',
    },
    why: {
      en: '{who} made itself leader, and {deed}. {untold} never gets its Coordinator, and so never learns who leads.',
      es: '{who} se nombró líder y {deed}. {untold} nunca recibe su Coordinador, y no llega a saber quién manda.',
      pt: '{who} se nomeou líder e {deed}. {untold} nunca recebe o Coordenador dele, e não fica sabendo quem lidera.',
    },
  },
  leaderKeepsQuiet: {
    title: RETURNS_UNTOLD,
    why: {
      en: '{who} already leads. {On}, it {deed}, but it never sends Coordinator to {untold}, which came back knowing nothing.',
      es: '{who} ya es el líder. {On}, {deed}, pero nunca envía Coordinador a {untold}, que volvió sin saber nada.',
      pt: '{who} já é o líder. {On}, {deed}, mas nunca envia Coordenador a {untold}, que voltou sem saber de nada.',
    },
  },
  returnsInSilence: {
    title: RETURNS_UNTOLD,
    why: {
      en: '{On}, {who} {deed}. No Election reaches {winner}, so {who} never learns that {winner} leads.',
      es: '{On}, {who} {deed}. No llega ninguna Elección a {winner}, así que {who} nunca sabe que manda {winner}.',
      pt: '{On}, {who} {deed}. Nenhuma Eleição chega a {winner}, então {who} nunca sabe que {winner} lidera.',
    },
  },
} satisfies Record<string, Bug>;
