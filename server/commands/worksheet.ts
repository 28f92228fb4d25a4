import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { Option } from 'commander';
import type { Language } from '../../shared/model/language';
import { LANGUAGES } from '../../shared/model/language';
import { LIMITS } from '../../shared/model/limits';
import { USUAL_EFFORT } from '../../shared/teaching/questions/effort';
import type { Version } from '../../shared/teaching/worksheet';
import { mostVersionsOf, WORKSHEET_LIMITS } from '../../shared/teaching/worksheet/limits';
import { withJsonFile } from './files';
import { wholeNumberOption } from './options';
import { counted } from './print';
import type { Progress } from './progress';
import { keyPathFor, requireReplaceable, save, Unwritable } from './worksheet-files';

interface Options {
  versions: number;
  seed?: number;
  language: Language;
  out?: string;
  json?: boolean;
}

const BOUND = `${USUAL_EFFORT.maxStates.toLocaleString('en')} states, which take about a second`;

async function printCourse(
  value: unknown,
  options: Options,
  command: Command,
  progress: Progress,
): Promise<void> {
  const { seed = randomInt(LIMITS.seed), language, out, json } = options;
  const { parseCourse } = await import('../../shared/teaching/course/schema');
  const { countGivenUp, hasAnythingToPrint, versionAsJson, versionOf, worksheetOf } =
    await import('../../shared/teaching/worksheet');

  const course = parseCourse(value);
  const most = mostVersionsOf(course);
  if (options.versions > most) {
    command.error(
      `error: --versions: a course of ${course.rounds.length} rounds can have at most ${most}`,
    );
  }
  if (out && !hasAnythingToPrint(course)) {
    command.error('error: nothing to print: only elections and your own questions go on paper');
  }
  const oldSeeds = await Promise.all((out ? [out, keyPathFor(out)] : []).map(requireReplaceable));

  const ofAll = `of ${counted(options.versions * course.rounds.length, 'round')}`;
  const versions: Version[] = [];
  for (let number = 1; number <= options.versions; number += 1) {
    const version = versionOf(course, seed, number, (done) => progress('worked out', done, ofAll));
    versions.push(version);
    if (json) console.log(JSON.stringify(versionAsJson(version)));
  }
  const givenUp = countGivenUp(versions);
  if (givenUp > 0) {
    console.error(`Left out ${counted(givenUp, 'question')}: no proof within ${BOUND}.`);
  }
  if (!out) return;

  const { sheets, key } = worksheetOf(versions, { title: course.title, language });
  // The key goes first, so that there are never sheets without it.
  await save(keyPathFor(out), key);
  await save(out, sheets);
  // The sheets that an old key was for may have been printed.
  for (const old of oldSeeds.filter((other) => other !== undefined && other !== seed)) {
    console.error(`Replaced an older key, which --seed ${old} makes again.`);
  }
  if (json) return;
  const written = `Wrote ${counted(versions.length, 'version')} to ${out}`;
  console.log(`${written}, and the key to ${keyPathFor(out)} (seed ${seed})`);
}

async function printWorksheets(path: string, options: Options, command: Command): Promise<void> {
  if (!options.out && !options.json) command.error('error: give --out FILE.html, --json or both');
  try {
    await withJsonFile(path, (value, progress) => printCourse(value, options, command, progress));
  } catch (error) {
    if (error instanceof Unwritable) command.error(error.message);
    throw error;
  }
}

export function register(program: Command): void {
  program
    .command('worksheet')
    .description('make printable versions of a course, each with its own set-ups, and their key')
    .argument('<course>', 'a course file')
    .option('--versions <n>', 'how many', wholeNumberOption(1, WORKSHEET_LIMITS.versions), 1)
    .option(
      '--seed <n>',
      'the same seed gives the same versions (default: one is drawn, and printed with the key)',
      wholeNumberOption(0, LIMITS.seed),
    )
    .option('--out <file>', 'the HTML file to write; the key goes beside it, in NAME-key.html')
    .addOption(new Option('--language <code>', 'of the pages').choices(LANGUAGES).default('en'))
    .option('--json', 'print one line of JSON for each version, with its answers')
    .addHelpText('after', `\nA question is left out unless its key is proved within ${BOUND}.`)
    .action(printWorksheets);
}
