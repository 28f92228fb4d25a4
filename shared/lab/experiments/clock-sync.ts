import { bully } from '../../algorithms/bully/variants';
import { withClockSync } from '../../algorithms/bully/refinements/clock-sync';
import { withHeartbeats } from '../../algorithms/bully/refinements/heartbeats';
import { randomBelow } from '../../model/random';
import type { Experiment } from '../experiment';
import { countFalseSuspicions, MESSAGES } from '../metrics';
import { mesh, processesParameter } from './common';

const JITTER = 1;
const BEATS = { interval: 20, silenceLimit: 24 };
const beating = withHeartbeats(bully, BEATS);

export const clockSync: Experiment<'drift' | 'offset' | 'processes'> = {
  name: 'clock-sync',
  title: { en: 'Clock sync', es: 'Sincronización de relojes', pt: 'Sincronização de relógios' },
  introduction: {
    en: 'The coordinator beats every 20 ticks and followers wait 24, each by its own clock, so a fast clock suspects a healthy coordinator. With sync, a follower estimates its rate from the times written on the beats; “Offset only” has no sync, and clocks that show different times but run at the same rate. Drift is exaggerated far beyond that of real clocks, to show in a short run.',
    es: 'El coordinador late cada 20 tics y los seguidores esperan 24, cada uno según su reloj, así que un reloj rápido sospecha de un coordinador sano. Al sincronizar, el seguidor estima su ritmo con la hora escrita en los latidos; «Solo desfase» no sincroniza, y sus relojes marcan horas distintas pero van al mismo ritmo. La deriva se exagera mucho respecto a la de un reloj real, para verla en una ejecución corta.',
    pt: 'O coordenador emite um batimento a cada 20 tiques e os seguidores esperam 24, cada um pelo seu relógio, então um relógio rápido suspeita de um coordenador saudável. Ao sincronizar, o seguidor estima seu ritmo pela hora escrita nos batimentos; “Só defasagem” não sincroniza, e seus relógios marcam horas diferentes mas andam no mesmo ritmo. A deriva é muito exagerada em relação à de um relógio real, para aparecer numa execução curta.',
  },
  drawback: {
    en: 'Every message must carry its sender’s time and rate, even when no clock drifts. A rate takes two readings, so a very fast clock still raises a false alarm first. An offset needs no correction at all: a timeout measures only a difference.',
    es: 'Cada mensaje debe llevar la hora y el ritmo de quien lo envía, aunque ningún reloj derive. Estimar un ritmo exige dos lecturas, así que un reloj muy rápido aún da antes una falsa alarma. El desfase no necesita corrección: un plazo solo mide una diferencia.',
    pt: 'Toda mensagem precisa levar a hora e o ritmo de quem a envia, mesmo que nenhum relógio derive. Estimar um ritmo exige duas leituras, então um relógio muito rápido ainda dá antes um alarme falso. A defasagem não precisa de correção: um prazo só mede uma diferença.',
  },
  parameters: {
    drift: {
      label: { en: 'Largest drift (%)', es: 'Deriva máxima (%)', pt: 'Deriva máxima (%)' },
      min: 0,
      max: 30,
      step: 1,
      initial: 20,
    },
    offset: {
      label: {
        en: 'Largest offset (ticks)',
        es: 'Desfase máximo (tics)',
        pt: 'Defasagem máxima (tiques)',
      },
      min: 0,
      max: 1000,
      step: 50,
      initial: 500,
    },
    processes: processesParameter(5, 8),
  },
  sweep: { parameter: 'drift', values: [0, 5, 10, 15, 20, 25, 30] },
  runs: 60,
  conditions({ drift, offset, processes }, random) {
    const network = mesh(processes, JITTER);
    return {
      ...network,
      // Long enough for the fastest clock, so that drift can only upset the watch on the beats.
      timeouts: { answer: 6, coordinator: 18 },
      clocks: network.processes.map((id) => ({
        process: id,
        rate: 1 + ((2 * random() - 1) * drift) / 100,
        offset: randomBelow(random, offset + 1),
      })),
      events: [{ at: 0, start: processes }],
      horizon: 400,
    };
  },
  arms: {
    off: {
      label: { en: 'Uncorrected clocks', es: 'Relojes sin corregir', pt: 'Relógios sem correção' },
      algorithm: () => beating,
    },
    on: {
      label: { en: 'With sync', es: 'Con sincronización', pt: 'Com sincronização' },
      algorithm: () => withClockSync(beating, BEATS),
    },
    control: {
      label: { en: 'Offset only', es: 'Solo desfase', pt: 'Só defasagem' },
      algorithm: () => beating,
      adjust: (conditions) => ({
        ...conditions,
        clocks: conditions.clocks?.map((clock) => ({ ...clock, rate: 1 })),
      }),
    },
  },
  metrics: [
    {
      name: 'false-suspicions',
      label: { en: 'False suspicions', es: 'Sospechas falsas', pt: 'Suspeitas falsas' },
      of: countFalseSuspicions,
    },
    MESSAGES,
    {
      name: 'numbers-carried',
      label: {
        en: 'Clock figures added to messages',
        es: 'Datos de reloj añadidos a los mensajes',
        pt: 'Dados de relógio somados às mensagens',
      },
      of: ({ moves }) =>
        moves.flatMap(({ sends }) => sends).flatMap(({ meta = {} }) => Object.keys(meta)).length,
    },
  ],
};
