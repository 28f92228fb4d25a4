import type { Lesson } from './lesson';
import { castOf, IN_TURN, RAFT_TABLE, timedAs } from './raft-set-ups';

export const raftFirstElection: Lesson = {
  id: 'raft-first-election',
  title: {
    en: 'Raft: a first election',
    es: 'Raft: una primera elección',
    pt: 'Raft: uma primeira eleição',
  },
  briefing: {
    en: 'Nobody leads yet, and everyone’s election timer is running down.',
    es: 'Aún no lidera nadie, y el temporizador de elección de todos está corriendo.',
    pt: 'Ninguém lidera ainda, e o temporizador de eleição de todos está correndo.',
  },
  question: {
    en: 'The winner did not have to be the highest id, so what made it the winner?',
    es: 'El ganador no tenía por qué ser el id mayor: ¿qué lo hizo ganar?',
    pt: 'O vencedor não precisava ser o maior id: o que o fez vencer?',
  },
  modelAnswer: {
    en: 'Its timer rang first. Everyone still had a free vote in the new term, and a majority was enough: it did not wait for the rest.',
    es: 'Su temporizador venció primero. Todos tenían aún el voto libre en el nuevo mandato, y bastó una mayoría: no esperó al resto.',
    pt: 'Seu temporizador disparou primeiro. Todos ainda tinham o voto livre no novo mandato, e a maioria bastou: ele não esperou o resto.',
  },
  ...RAFT_TABLE,
  scenario(_algorithm, seats, random) {
    const cast = castOf(random, seats);
    // If the highest id won, it would look like Bully.
    return timedAs(cast[0] === seats ? cast.reverse() : cast, IN_TURN);
  },
  outcome: 'elected',
};

export const raftLeaderDies: Lesson = {
  id: 'raft-leader-dies',
  title: {
    en: 'Raft: the leader dies',
    es: 'Raft: el líder cae',
    pt: 'Raft: o líder cai',
  },
  briefing: {
    en: 'Elect a leader, and then see what happens when its heartbeats stop.',
    es: 'Elijan un líder, y vean qué pasa cuando cesan sus latidos.',
    pt: 'Elejam um líder, e vejam o que acontece quando seus batimentos param.',
  },
  question: {
    en: 'Nobody was told of the crash, so how was it noticed, and why did the term go up?',
    es: 'Nadie fue avisado de la caída: ¿cómo se notó, y por qué subió el mandato?',
    pt: 'Ninguém foi avisado da queda: como ela foi notada, e por que o mandato subiu?',
  },
  modelAnswer: {
    en: 'With no Heartbeat to restart it, an election timer rang. Everyone had spent their vote in the old term, so a new term was needed, and it also marks anything from the old leader as out of date.',
    es: 'Sin un Latido que lo reiniciara, venció un temporizador de elección. Todos habían gastado su voto en el mandato anterior, así que hacía falta uno nuevo, que además marca como caducado todo lo que venga del antiguo líder.',
    pt: 'Sem um Batimento para reiniciá-lo, um temporizador de eleição disparou. Todos já tinham gasto o voto no mandato anterior, então era preciso um novo, que também marca como obsoleto tudo o que vier do antigo líder.',
  },
  ...RAFT_TABLE,
  scenario(_algorithm, seats, random) {
    const cast = castOf(random, seats);
    return { ...timedAs(cast, IN_TURN), events: [{ at: 15, crash: cast[0] }] };
  },
  outcome: 'elected',
};

export const raftLogBehind: Lesson = {
  id: 'raft-log-behind',
  title: {
    en: 'Raft: a log that is behind can’t win',
    es: 'Raft: un registro atrasado no puede ganar',
    pt: 'Raft: um log atrasado não pode vencer',
  },
  briefing: {
    en: 'Before you give your vote, compare the candidate’s log with your own.',
    es: 'Antes de dar tu voto, compara el registro del candidato con el tuyo.',
    pt: 'Antes de dar seu voto, compare o log do candidato com o seu.',
  },
  question: {
    en: 'The first candidate had the longest log, so why did it lose?',
    es: 'El primer candidato tenía el registro más largo: ¿por qué perdió?',
    pt: 'O primeiro candidato tinha o log mais longo: por que perdeu?',
  },
  modelAnswer: {
    en: 'The last term counts before the length. A majority held an entry of a later term that it lacked, and as leader it would have overwritten that entry.',
    es: 'El último mandato cuenta antes que la longitud. Una mayoría tenía una entrada de un mandato posterior que a él le faltaba, y como líder la habría sobrescrito.',
    pt: 'O último mandato conta antes do comprimento. A maioria tinha uma entrada de um mandato posterior que lhe faltava, e como líder ele a teria sobrescrito.',
  },
  ...RAFT_TABLE,
  scenario(_algorithm, seats, random) {
    const cast = castOf(random, seats);
    // At a larger table, one log is further behind still, and does vote for the first.
    const logAt = (place: number): number[] =>
      place === 0 ? [1, 1, 1, 1] : place === 3 ? [1, 1] : [1, 1, 2];
    const logs = Object.fromEntries(cast.map((id, place) => [id, logAt(place)]));
    return { ...timedAs(cast, IN_TURN), logs };
  },
  outcome: 'elected',
};
