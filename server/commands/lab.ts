import type { Command } from 'commander';
import { InvalidArgumentError } from 'commander';
import type { Experiment } from '../../shared/lab/experiment';
import { armsOf, initialSettings, sweptParameter } from '../../shared/lab/experiment';
import { experimentNamed, EXPERIMENTS } from '../../shared/lab/experiments';
import { findingsOf, formatFigure, limitsOf } from '../../shared/lab/findings';
import type { Measurement } from '../../shared/lab/measure';
import { DEFAULT_SEED, meanOf, measure, sweep, sweptValue } from '../../shared/lab/measure';
import { LIMITS } from '../../shared/model/limits';
import { wholeNumberOption } from './options';
import { columns } from './print';

const NAMES = EXPERIMENTS.map(({ name }) => name).join(', ');

function parseExperiment(typed: string): Experiment {
  const experiment = experimentNamed(typed);
  if (!experiment) throw new InvalidArgumentError(`The experiments are: ${NAMES}.`);
  return experiment;
}

function paragraph(text: string): string[] {
  return (text.match(/\S.{0,85}(?=\s|$)/g) ?? []).map((line) => `  ${line}`);
}

function jsonLine(experiment: Experiment, measurement: Measurement): string {
  const [metric] = experiment.metrics;
  const [off, on] = (['off', 'on'] as const).map((arm) =>
    Number(meanOf(measurement, arm, metric).toFixed(3)),
  );
  return JSON.stringify({ name: experiment.name, metric: metric.name, off, on });
}

function sideBySide(experiment: Experiment, measurement: Measurement): string[] {
  const arms = armsOf(experiment);
  const settings = Object.entries(experiment.parameters).map(
    ([name, { label }]) => `${label.en}: ${measurement.settings[name]}.`,
  );
  const rows = experiment.metrics.flatMap((metric) => {
    const figures = [
      metric.label.en,
      ...arms.map(({ name }) => formatFigure(meanOf(measurement, name, metric), 'en')),
    ];
    return findingsOf(experiment, measurement, metric).map(({ text }, line) => [
      ...figures.map((cell) => (line === 0 ? cell : '')),
      text.en,
    ]);
  });
  return [
    ...paragraph(
      `Means of ${experiment.runs} runs from seed ${measurement.seed}. ${settings.join(' ')}`,
    ),
    '',
    ...columns([['', ...arms.map(({ label }) => label.en)], ...rows]),
  ];
}

/** The page's charts, with a column for each point. */
function acrossTheSweep(experiment: Experiment, { settings, seed }: Measurement): string[] {
  const points = [...sweep(experiment, settings, seed)];
  const axis = points.map((point) => String(sweptValue(experiment, point)));
  const rows = experiment.metrics.flatMap((metric) => [
    [metric.label.en],
    ...armsOf(experiment).map(({ name, label }) => [
      `  ${label.en}`,
      ...points.map((point) => formatFigure(meanOf(point, name, metric), 'en')),
    ]),
  ]);
  const limits = limitsOf(experiment, points).map(({ text }) => `${text.en}.`);
  return [
    ...columns([[sweptParameter(experiment).label.en, ...axis], ...rows]),
    '',
    ...paragraph([...limits, experiment.drawback.en].join(' ')),
  ];
}

function report(experiment: Experiment, measurement: Measurement): string {
  return [
    `${experiment.title.en} (${experiment.name})`,
    ...paragraph(experiment.introduction.en),
    '',
    ...sideBySide(experiment, measurement),
    '',
    ...acrossTheSweep(experiment, measurement),
    '',
  ].join('\n');
}

export function register(program: Command): void {
  program
    .command('lab')
    .description('measure Bully’s refinements, switched off and on, on the same seeded networks')
    .argument('[name]', `one of ${NAMES}; all by default`, parseExperiment)
    .option(
      '--seed <number>',
      'choose the networks',
      wholeNumberOption(0, LIMITS.seed),
      DEFAULT_SEED,
    )
    .option('--json', 'print one line of JSON for each experiment')
    .action((chosen: Experiment | undefined, options: { seed: number; json?: boolean }) => {
      const describe = options.json ? jsonLine : report;
      for (const experiment of chosen ? [chosen] : EXPERIMENTS) {
        const measurement = measure(experiment, initialSettings(experiment), options.seed);
        process.stdout.write(`${describe(experiment, measurement)}\n`);
      }
    });
}
