import { dictionary } from './dictionary';

export const NETWORK_WORDS = dictionary({
  en: {
    network: 'The network',
    down: 'down',
    thinking: 'thinking',
    bot: 'bot',
    names: (id: number) => `names P${id} as leader`,
    message: (what: string, from: number, to: number) => `${what} from P${from} to P${to}`,
    status: { waiting: 'waiting', 'in-flight': 'on its way', lost: 'lost', ghost: 'never sent' },
  },
  es: {
    network: 'La red',
    down: 'caído',
    thinking: 'pensando',
    bot: 'bot',
    names: (id) => `nombra líder a P${id}`,
    message: (what, from, to) => `${what} de P${from} a P${to}`,
    status: {
      waiting: 'en espera',
      'in-flight': 'en camino',
      lost: 'perdido',
      ghost: 'no enviado',
    },
  },
  pt: {
    network: 'A rede',
    down: 'fora do ar',
    thinking: 'pensando',
    bot: 'bot',
    names: (id) => `nomeia P${id} como líder`,
    message: (what, from, to) => `${what} de P${from} para P${to}`,
    status: {
      waiting: 'à espera',
      'in-flight': 'a caminho',
      lost: 'perdida',
      ghost: 'não enviada',
    },
  },
});
