import type { Localized } from '../../model/language';
import { idsUpTo } from '../../model/scenario';
import { everyoneProbes, everyoneStarts } from './arrangements';
import type { Arrangements } from './arrangements';
import { costOf } from './measure';
import type { Study } from './studies';
import { STUDIES } from './studies';

interface Point {
  x: number;
  y: number;
}

export interface Overtaking {
  title: Localized;
  lines: { label: Localized; points: Point[] }[];
  findings: Localized[];
}

const SIZES = idsUpTo(64).slice(3);

function worstCases(study: Study, { worst }: Arrangements): Point[] {
  return SIZES.map((size) => ({ x: size, y: costOf(study, worst(size)).messages }));
}

/** The size from which `points` stay below `rival`'s. */
function cheaperFrom(points: Point[], rival: Point[]): number {
  return (points.findLast(({ y }, index) => y >= (rival[index]?.y ?? 0))?.x ?? 0) + 1;
}

/** Where N log N messages become fewer than N², with everyone starting. Every size is run. */
export function measureOvertaking(): Overtaking {
  const quadratic = worstCases(STUDIES['ring-chang-roberts'], everyoneStarts);
  const sameRing = worstCases(STUDIES['hirschberg-sinclair'], everyoneStarts);
  const hardRing = worstCases(STUDIES['hirschberg-sinclair'], everyoneProbes);
  const [same, hard] = [sameRing, hardRing].map((points) => cheaperFrom(points, quadratic));
  return {
    title: {
      en: 'Where Hirschberg–Sinclair overtakes Chang–Roberts',
      es: 'Dónde adelanta Hirschberg–Sinclair a Chang–Roberts',
      pt: 'Onde Hirschberg–Sinclair ultrapassa Chang–Roberts',
    },
    lines: [
      {
        label: {
          en: 'Chang–Roberts, worst case',
          es: 'Chang–Roberts, peor caso',
          pt: 'Chang–Roberts, pior caso',
        },
        points: quadratic,
      },
      {
        label: {
          en: 'Hirschberg–Sinclair, the same ring',
          es: 'Hirschberg–Sinclair, el mismo anillo',
          pt: 'Hirschberg–Sinclair, o mesmo anel',
        },
        points: sameRing,
      },
      {
        label: {
          en: 'Hirschberg–Sinclair, a hard order',
          es: 'Hirschberg–Sinclair, un orden difícil',
          pt: 'Hirschberg–Sinclair, uma ordem difícil',
        },
        points: hardRing,
      },
    ],
    findings: [
      {
        en: `On Chang–Roberts’ worst ring, Hirschberg–Sinclair sends fewer messages from N = ${same} on.`,
        es: `En el peor anillo de Chang–Roberts, Hirschberg–Sinclair envía menos mensajes a partir de N = ${same}.`,
        pt: `No pior anel de Chang–Roberts, Hirschberg–Sinclair envia menos mensagens a partir de N = ${same}.`,
      },
      {
        en: `Even in an order that is hard for it, it beats that worst case from N = ${hard} on. On a small ring, probing both ways costs more than it saves.`,
        es: `Incluso en un orden difícil para él, mejora ese peor caso a partir de N = ${hard}. En un anillo pequeño, sondear en ambos sentidos cuesta más de lo que ahorra.`,
        pt: `Mesmo numa ordem difícil para ele, supera esse pior caso a partir de N = ${hard}. Num anel pequeno, sondar nos dois sentidos custa mais do que poupa.`,
      },
    ],
  };
}
