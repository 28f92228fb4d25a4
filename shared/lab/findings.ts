import type { Language, Localized } from '../model/language';
import { localize } from '../model/language';
import type { ArmName, Experiment, Metric } from './experiment';
import { armsOf, sweptParameter } from './experiment';
import type { Measurement } from './measure';
import { mean, sweptValue, valuesOf } from './measure';

export type Effect = 'gain' | 'cost' | 'none';

export interface Finding {
  effect: Effect;
  text: Localized;
}

const EFFECTS: Record<Effect, Localized> = {
  gain: { en: 'Gain', es: 'Mejora', pt: 'Ganho' },
  cost: { en: 'Cost', es: 'Coste', pt: 'Custo' },
  none: { en: 'No clear gain', es: 'Sin mejora clara', pt: 'Sem ganho claro' },
};

const AGAINST: Localized<(rival: string) => string> = {
  en: (rival) => `against “${rival}”`,
  es: (rival) => `frente a «${rival}»`,
  pt: (rival) => `em relação a “${rival}”`,
};

const WHERE: Localized<(parameter: string, values: string) => string> = {
  en: (parameter, values) => `where “${parameter}” is ${values}`,
  es: (parameter, values) => `cuando «${parameter}» es ${values}`,
  pt: (parameter, values) => `quando “${parameter}” é ${values}`,
};

export function formatFigure(value: number, language: Language): string {
  return value.toLocaleString(language, { maximumFractionDigits: value < 100 ? 1 : 0 });
}

/** For each run, the metric with the refinement on, less that of another arm on the same network. */
export function changesOf(measurement: Measurement, metric: Metric, against: ArmName): number[] {
  const others = valuesOf(measurement, against, metric);
  return valuesOf(measurement, 'on', metric).map((on, run) => on - (others[run] ?? on));
}

/** A mean change within two standard errors counts as none. */
export function effectOf(changes: readonly number[]): Effect {
  const change = mean(changes);
  const variance = mean(changes.map((each) => (each - change) ** 2));
  if (Math.abs(change) <= 2 * Math.sqrt(variance / (changes.length - 1))) return 'none';
  return change < 0 ? 'gain' : 'cost';
}

/** What the refinement does to a metric, against each other algorithm that met the same conditions. */
export function findingsOf(
  experiment: Experiment,
  measurement: Measurement,
  metric: Metric,
): Finding[] {
  const rivals = armsOf(experiment).filter(({ name, adjust }) => name !== 'on' && !adjust);
  return rivals.map(({ name, label }) => {
    const effect = effectOf(changesOf(measurement, metric, name));
    if (!experiment.arms.control) return { effect, text: EFFECTS[effect] };
    const text = localize(
      (language) => `${EFFECTS[effect][language]} ${AGAINST[language](label[language])}`,
    );
    return { effect, text };
  });
}

/** Where along the sweep the refinement fails at what it is for, if anywhere. */
export function limitsOf(experiment: Experiment, sweep: readonly Measurement[]): Finding[] {
  const [purpose] = experiment.metrics;
  const { label } = sweptParameter(experiment);
  return (['none', 'cost'] as const).flatMap((effect) => {
    const values = sweep
      .filter((measurement) => effectOf(changesOf(measurement, purpose, 'off')) === effect)
      .map((measurement) => String(sweptValue(experiment, measurement)));
    if (values.length === 0) return [];
    const text = localize((language) => {
      const list = new Intl.ListFormat(language, { type: 'disjunction' }).format(values);
      return `${EFFECTS[effect][language]} ${WHERE[language](label[language], list)}`;
    });
    return [{ effect, text }];
  });
}
