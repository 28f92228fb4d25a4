import { defaultClusters } from '../../algorithms/bully-clusters/rules';
import { bullyClusters } from '../../algorithms/bully-clusters/variants';
import type { Lesson } from './lesson';

export const clustersLesson: Lesson = {
  id: 'clusters',
  title: {
    en: 'One election for the whole class',
    es: 'Una elección para toda la clase',
    pt: 'Uma eleição para a turma inteira',
  },
  briefing: {
    en: 'The coordinator has gone silent: elect a local coordinator in your cluster, and those will elect the leader.',
    es: 'El coordinador ha enmudecido: cada grupo elige un coordinador local, y estos eligen al líder.',
    pt: 'O coordenador ficou em silêncio: cada grupo elege um coordenador local, e eles elegem o líder.',
  },
  question: {
    en: 'How many messages would plain Bully have needed here, and what happens if a whole cluster is down?',
    es: '¿Cuántos mensajes habría necesitado aquí el abusón común, y qué pasa si cae un grupo entero?',
    pt: 'De quantas mensagens o valentão comum precisaria aqui, e o que acontece se um grupo inteiro cair?',
  },
  modelAnswer: {
    en: 'About the square of the class: 109 for ten seats, and 929 for thirty. A cluster that is wholly down sends no OK, just like a dead process, so the strongest local coordinator that is left wins.',
    es: 'Más o menos el cuadrado de la clase: 109 con diez asientos y 929 con treinta. Un grupo caído por completo no envía ningún OK, igual que un proceso caído, así que gana el coordinador local más fuerte que quede.',
    pt: 'Cerca do quadrado da turma: 109 com dez assentos e 929 com trinta. Um grupo inteiramente caído não envia nenhum OK, tal como um processo caído, então vence o coordenador local mais forte que restar.',
  },
  algorithms: [bullyClusters.name],
  seats: () => ({ min: 9, max: 30 }),
  scenario(algorithm, seats) {
    const processes = Array.from({ length: seats + 1 }, (_, index) => index + 1);
    const clusters = defaultClusters(processes);
    // With the lowest of every cluster starting, every student has something to send.
    const events = clusters.map((members) => ({ at: 0, start: Math.min(...members) }));
    return { algorithm, processes, clusters, down: [seats + 1], events };
  },
  outcome: 'elected',
  seminar: true,
};
