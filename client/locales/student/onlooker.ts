import { dictionary } from '../dictionary';

export const ONLOOKER_WORDS = dictionary({
  en: {
    watchingNote: 'You have no seat in this round. Follow the election from outside.',
    crashed: 'Your process has crashed',
    crashedOutside: 'Messages to you are lost. You can now see what no process can.',
    crashedBlind: 'Messages to you are lost. Stay close: you may recover.',
  },
  es: {
    watchingNote: 'No tienes puesto en esta ronda. Sigue la elección desde fuera.',
    crashed: 'Tu proceso se ha caído',
    crashedOutside: 'Los mensajes para ti se pierden. Ahora ves lo que ningún proceso puede ver.',
    crashedBlind: 'Los mensajes para ti se pierden. No te alejes: puedes recuperarte.',
  },
  pt: {
    watchingNote: 'Você não tem lugar nesta rodada. Acompanhe a eleição de fora.',
    crashed: 'Seu processo falhou',
    crashedOutside: 'As mensagens para você se perdem. Agora você vê o que nenhum processo vê.',
    crashedBlind: 'As mensagens para você se perdem. Fique por perto: você pode se recuperar.',
  },
});
