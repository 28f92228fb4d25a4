import type { Bug } from '../../../model/program-task';
import { MODEST_WINNER } from '../../program-flaws';

const ELECTION_DIES = {
  en: 'The highest id does not get round',
  es: 'El id mayor no da la vuelta',
  pt: 'O maior id não dá a volta',
};

export const BUGS = {
  dropsElection: {
    title: ELECTION_DIES,
    why: {
      en: '{On}, {who} {deed}. The election dies there, before it reaches {winner}, the highest that is up.',
      es: '{On}, {who} {deed}. La elección muere ahí, antes de llegar a {winner}, el mayor de los activos.',
      pt: '{On}, {who} {deed}. A eleição morre aí, antes de chegar a {winner}, o maior dos ativos.',
    },
  },
  neverStands: {
    title: {
      en: 'The highest never sends its own id',
      es: 'El mayor nunca envía su propio id',
      pt: 'O maior nunca envia o próprio id',
    },
    why: {
      en: '{On}, {who} {deed}. It is the highest that is up, but its own id never goes round, so it can’t win.',
      es: '{On}, {who} {deed}. Es el mayor de los activos, pero su id nunca da la vuelta, así que no puede ganar.',
      pt: '{On}, {who} {deed}. É o maior dos ativos, mas o id dele nunca dá a volta, então não pode vencer.',
    },
  },
  dropsHighest: {
    title: ELECTION_DIES,
    why: {
      en: '{On}, {who} {deed}. The highest id stops there, and never gets back to {winner}.',
      es: '{On}, {who} {deed}. El id mayor se queda ahí, y nunca vuelve a {winner}.',
      pt: '{On}, {who} {deed}. O maior id para aí, e nunca volta a {winner}.',
    },
  },
  neverAnnounces: {
    title: {
      en: 'The winner does not announce itself',
      es: 'El ganador no se anuncia',
      pt: 'O vencedor não se anuncia',
    },
    why: {
      en: '{who} got its own id back, so it has won, but it {deed}. Nobody ever gets Elected {id}.',
      es: '{who} recibió de vuelta su propio id, así que ha ganado, pero {deed}. Nadie recibe nunca Elegido {id}.',
      pt: '{who} recebeu de volta o próprio id, então venceu, mas {deed}. Ninguém recebe Eleito {id}.',
    },
  },
  dropsElected: {
    title: {
      en: 'Elected does not get round',
      es: 'Elegido no da la vuelta',
      pt: 'Eleito não dá a volta',
    },
    why: {
      en: '{On}, {who} {deed}. So Elected {id} never reaches {untold}.',
      es: '{On}, {who} {deed}. Así que Elegido {id} nunca llega a {untold}.',
      pt: '{On}, {who} {deed}. Assim, Eleito {id} nunca chega a {untold}.',
    },
  },
  neverComesHome: {
    title: MODEST_WINNER.title,
    why: {
      en: '{winner} never named itself leader: not when it won, and Elected {id} never comes back to it. {On}, {who} {deed}.',
      es: '{winner} nunca se nombró líder: no lo hizo al ganar, y Elegido {id} nunca le vuelve. {On}, {who} {deed}.',
      pt: '{winner} nunca se nomeou líder: não o fez ao vencer, e Eleito {id} nunca volta a ele. {On}, {who} {deed}.',
    },
  },
} satisfies Record<string, Bug>;
