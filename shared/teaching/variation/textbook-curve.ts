import { algorithmNamed } from '../../algorithms';
import type { Localized } from '../../model/language';
import { seededRandom } from '../../model/random';
import { simulate } from '../../sim/simulate';
import type { ElectionRound } from '../rounds/election/round';
import { detailsOf } from '../rounds/election/details';
import { seatsFor } from './draw';
import { sourceOf } from './source';

/** Each point of the curve is the mean of so many set-ups, divided by the seats. */
const SEATS_SAMPLED = 60;

const EXACT = { en: 'the textbook', es: 'el libro de texto', pt: 'o livro-texto' };
const MEAN = {
  en: 'the textbook, on average',
  es: 'el libro de texto, en promedio',
  pt: 'o livro-texto, em média',
};

export interface CurvePoint {
  x: number;
  /** The place as the axis shows it: "P3", or "3". */
  label: string;
  messages: number;
}

/** What the hall's summary plots its tables against. Plain data. */
export interface TextbookCurve {
  title: Localized;
  axis: Localized;
  /** What the rules send at each place on the axis, from left to right. */
  curve: CurvePoint[];
  curveLabel: Localized;
}

/** Undefined where the tables do not differ along an axis. */
export function textbookCurveOf(
  round: ElectionRound,
  wantedSeats?: number,
): TextbookCurve | undefined {
  const { vary, algorithm } = detailsOf(round);
  const seats = seatsFor(round, wantedSeats);
  const { axis, values, draw } = sourceOf(round, seats);
  if (!vary || !axis) return undefined;

  let exact = true;
  const curve = values.flatMap((x) => {
    const random = seededRandom(x);
    const totals = Array.from({ length: Math.ceil(SEATS_SAMPLED / seats) }, () =>
      draw(random, x),
    ).flatMap((scenario) => (scenario ? simulate(algorithmNamed(algorithm), scenario).total : []));
    if (totals.length === 0) return [];
    exact &&= totals.every((total) => total === totals[0]);
    const messages = totals.reduce((sum, total) => sum + total) / totals.length;
    return { x, label: `${axis.prefix ?? ''}${x}`, messages };
  });
  if (curve.length < 2) return undefined;
  return { title: axis.title, axis: axis.label, curve, curveLabel: exact ? EXACT : MEAN };
}
