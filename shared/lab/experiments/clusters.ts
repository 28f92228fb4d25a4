import { defaultClusters } from '../../algorithms/bully-clusters/rules';
import { bullyClusters } from '../../algorithms/bully-clusters/variants';
import { shuffled } from '../../model/random';
import type { Experiment } from '../experiment';
import { MESSAGES, TICKS_WITHOUT_LEADER } from '../metrics';
import { mesh, PLAIN_BULLY, processesParameter } from './common';

export const clusters: Experiment<'processes' | 'clusters' | 'starters'> = {
  name: 'clusters',
  title: { en: 'Clusters', es: 'Grupos', pt: 'Grupos' },
  introduction: {
    en: 'In plain Bully everyone asks every higher id, so messages grow with the square of the number of processes. In clusters a process asks only its own, and only the local coordinators go on to ask each other. In each run the coordinator is down and a few processes, picked at random, notice.',
    es: 'En el abusón simple todos preguntan a todos los ids mayores, así que los mensajes crecen con el cuadrado del número de procesos. Con grupos, cada proceso pregunta solo al suyo, y solo los coordinadores locales se preguntan después entre sí. En cada ejecución el coordinador está caído y lo notan unos pocos procesos al azar.',
    pt: 'No valentão simples todos perguntam a todos os ids maiores, então as mensagens crescem com o quadrado do número de processos. Com grupos, cada processo pergunta só ao seu, e só os coordenadores locais perguntam depois uns aos outros. Em cada execução o coordenador está fora do ar e alguns processos, ao acaso, percebem.',
  },
  drawback: {
    en: 'Two elections in a row take longer than one, and nothing is saved with a single cluster or with clusters of one.',
    es: 'Dos elecciones seguidas tardan más que una, y no se ahorra nada con un solo grupo ni con grupos de uno.',
    pt: 'Duas eleições seguidas demoram mais que uma, e nada se poupa com um único grupo nem com grupos de um.',
  },
  parameters: {
    processes: { ...processesParameter(100, 150), min: 10, step: 5 },
    clusters: {
      label: { en: 'Clusters', es: 'Grupos', pt: 'Grupos' },
      min: 1,
      max: 20,
      step: 1,
      initial: 10,
    },
    starters: {
      label: {
        en: 'Processes that notice',
        es: 'Procesos que lo notan',
        pt: 'Processos que percebem',
      },
      min: 1,
      max: 30,
      step: 1,
      initial: 5,
    },
  },
  sweep: { parameter: 'processes', values: [10, 25, 50, 75, 100, 150] },
  runs: 20,
  conditions(settings, random) {
    const network = mesh(settings.processes, 0);
    const starters = shuffled(random, network.processes.slice(0, -1)).slice(0, settings.starters);
    return {
      ...network,
      down: [settings.processes],
      events: starters.map((start) => ({ at: 0, start })),
    };
  },
  arms: {
    off: PLAIN_BULLY,
    on: {
      label: { en: 'In clusters', es: 'Por grupos', pt: 'Em grupos' },
      algorithm: () => bullyClusters,
      adjust: (flat, { clusters, processes }) => ({
        ...flat,
        clusters: defaultClusters(flat.processes, Math.min(clusters, processes)),
      }),
    },
  },
  metrics: [MESSAGES, TICKS_WITHOUT_LEADER],
  lesson: 'clusters',
};
