// The diagnosis of the algorithms that assume that nothing fails, and elect only once.
import type { BadRun, CauseText, Diagnosis } from '../model/bad-run';

export const CAUSES: Record<string, CauseText> = {
  failure: (process) => ({
    en: `${process} was down. The algorithm assumes that nothing fails, and it elects only once: no timer notices a crash, and nobody starts again.`,
    es: `${process} estuvo caído. El algoritmo supone que nada falla y solo elige una vez: ningún temporizador nota una caída y nadie vuelve a empezar.`,
    pt: `${process} esteve fora do ar. O algoritmo supõe que nada falha e só elege uma vez: nenhum temporizador percebe uma queda e ninguém recomeça.`,
  }),
  partition: () => ({
    en: 'The network was cut. The algorithm assumes that nothing fails, and it elects only once: it does not start again when the network heals.',
    es: 'La red se partió. El algoritmo supone que nada falla y solo elige una vez: no vuelve a empezar cuando la red se une.',
    pt: 'A rede foi partida. O algoritmo supõe que nada falha e só elege uma vez: ele não recomeça quando a rede volta a se unir.',
  }),
  'lost-messages': () => ({
    en: 'The network lost a message. The algorithm assumes that nothing fails, and it elects only once: nobody ever sends a message again.',
    es: 'La red perdió un mensaje. El algoritmo supone que nada falla y solo elige una vez: nadie reenvía nunca un mensaje.',
    pt: 'A rede perdeu uma mensagem. O algoritmo supõe que nada falha e só elege uma vez: ninguém jamais reenvia uma mensagem.',
  }),
};

export function diagnose({ moves, outages, networkFailed }: BadRun): Diagnosis | undefined {
  if (networkFailed || moves.length === 0) return undefined;
  const unheard = moves.flatMap(({ sent }) => sent).find((sent) => sent.diedWithReceiver);
  const failed = unheard?.to ?? outages.at(-1)?.process;
  return failed === undefined ? undefined : { cause: 'failure', process: failed };
}
