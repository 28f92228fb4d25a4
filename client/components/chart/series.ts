import { scaleLinear, scaleLog } from 'd3-scale';

export interface ChartPoint {
  x: number;
  y: number;
}

export interface Series {
  label: string;
  style: 'line' | 'dashed' | 'points';
  points: ChartPoint[];
  /** Chooses colour and marker. The default is the series' position. */
  tone?: number;
}

/** Each tone has a marker as well as a colour, for greyscale. */
const TONES = [
  { colour: 'var(--ask)', marker: 'M0-5L5 4H-5Z' },
  { colour: 'var(--reply)', marker: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0' },
  { colour: 'var(--announce)', marker: 'M-4-4H4V4H-4Z' },
  { colour: 'var(--ink)', marker: 'M0-5L5 0L0 5L-5 0Z' },
  { colour: 'var(--focus)', marker: 'M0 5L5-4H-5Z' },
  { colour: 'var(--wrong)', marker: 'M-2-5H2V-2H5V2H2V5H-2V2H-5V-2H-2Z' },
  { colour: 'var(--upkeep)', marker: 'M5 0L-4 5V-5Z' },
] as const;

export function toneOf({ tone }: Series, position: number): { colour: string; marker: string } {
  return TONES[(tone ?? position) % TONES.length] ?? TONES[0];
}

export interface Axis {
  place(value: number): number;
  ticks: number[];
}

export function linearAxis(values: number[], range: [number, number], tickCount: number): Axis {
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const domain = low === high ? [low === 0 ? 0 : low - 1, high + 1] : [low, high];
  const scale = scaleLinear(domain, range).nice(tickCount);
  const counts = values.every(Number.isInteger);
  const ticks = scale.ticks(tickCount).filter((tick) => !counts || Number.isInteger(tick));
  return { place: scale, ticks };
}

/** Zero has no logarithm, so it sits on the floor. */
export function logAxis(values: number[], range: [number, number]): Axis {
  const positive = values.filter((value) => value > 0);
  const low = Math.floor(Math.log10(Math.min(1, ...positive)));
  const high = Math.ceil(Math.log10(Math.max(10, ...positive)));
  const scale = scaleLog([10 ** low, 10 ** high], range);
  const ticks = Array.from({ length: high - low + 1 }, (_, power) => 10 ** (low + power));
  return { place: (value) => scale(Math.max(value, 10 ** low)), ticks };
}
