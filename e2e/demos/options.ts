import { Command, InvalidArgumentError } from 'commander';
import { ALGORITHM_NAMES } from '../../shared/algorithms';
import type { Language } from '../../shared/model/language';
import { LANGUAGES } from '../../shared/model/language';

export interface DemoOptions {
  variant?: string;
  students?: number;
  language: Language;
  speed: number;
  seed?: number;
  step?: boolean;
  headless?: boolean;
  record?: string;
  list?: boolean;
}

/** Something that the person running the demo can put right. */
export class DemoRefused extends Error {}

export function demoCommand(): Command {
  return new Command('npm run demo --')
    .description('Plays a lesson through the real screens, for an audience.')
    .argument('[name]', 'a shipped demo, a scenario or run file, or a script of your own', 'bully')
    .option('--list', 'name the shipped demos')
    .option('--variant <name>', 'the variant of the algorithm', oneOf(ALGORITHM_NAMES))
    .option('--students <count>', 'how many play', wholeNumber)
    .option('--language <code>', LANGUAGES.join(', '), language, 'en')
    .option('--speed <factor>', 'times the usual pace, or "max"', speed, 1)
    .option('--seed <number>', 'play a random legal order, the same for the same seed', wholeNumber)
    .option('--step', 'wait for a key at every caption')
    .option('--headless', 'open no window')
    .option('--record <file.webm>', 'save a video', videoFile);
}

function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((known) => known === text.trim().toLowerCase());
    if (word) return word;
    throw new InvalidArgumentError(`Choose from ${words.join(', ')}.`);
  };
}

function language(text: string): Language {
  return oneOf(LANGUAGES)(text.replace(/[-_].*/, ''));
}

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Give a whole number of at most nine digits.');
}

function speed(text: string): number {
  const written = text.trim().toLowerCase();
  const factor = written === 'max' ? Infinity : Number(written.replace(',', '.').replace(/x$/, ''));
  if (factor >= 0.1) return factor;
  throw new InvalidArgumentError('Give a number from 0.1 up, or "max".');
}

function videoFile(text: string): string {
  if (/\.webm$/i.test(text)) return text;
  throw new InvalidArgumentError('The name must end in .webm.');
}
