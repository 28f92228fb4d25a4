import { dictionary } from './dictionary';

export const PROJECTOR_WORDS = dictionary({
  en: {
    projector: 'Projector',
    join: 'Join:',
    scanOrGo: 'Scan the code, or go to',
    andType: 'and type',
    onScreen: (table: number) => `On screen: table ${table}`,
    predict: 'On your phone: who will win, and after how many messages?',
    fullScreen: 'Full screen',
  },
  es: {
    projector: 'Proyector',
    join: 'Entra:',
    scanOrGo: 'Escanea el código o ve a',
    andType: 'y escribe',
    onScreen: (table) => `En pantalla: mesa ${table}`,
    predict: 'En tu teléfono: ¿quién ganará, y tras cuántos mensajes?',
    fullScreen: 'Pantalla completa',
  },
  pt: {
    projector: 'Projetor',
    join: 'Entre:',
    scanOrGo: 'Escaneie o código ou acesse',
    andType: 'e digite',
    onScreen: (table) => `Na tela: mesa ${table}`,
    predict: 'No seu celular: quem vai vencer, e depois de quantas mensagens?',
    fullScreen: 'Tela cheia',
  },
});
