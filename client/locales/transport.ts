import { dictionary } from './dictionary';

export const TRANSPORT_WORDS = dictionary({
  en: {
    controls: 'Replay controls',
    back: 'Previous step',
    forward: 'Next step',
    play: 'Play',
    pause: 'Pause',
    scrubber: 'Step',
    position: (position: number, length: number) => `Step ${position} of ${length}`,
    speed: 'Speed',
  },
  es: {
    controls: 'Controles de la repetición',
    back: 'Paso anterior',
    forward: 'Paso siguiente',
    play: 'Reproducir',
    pause: 'Pausar',
    scrubber: 'Paso',
    position: (position, length) => `Paso ${position} de ${length}`,
    speed: 'Velocidad',
  },
  pt: {
    controls: 'Controles do replay',
    back: 'Passo anterior',
    forward: 'Próximo passo',
    play: 'Reproduzir',
    pause: 'Pausar',
    scrubber: 'Passo',
    position: (position, length) => `Passo ${position} de ${length}`,
    speed: 'Velocidade',
  },
});
