import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Option } from 'commander';
import type { Language } from '../../shared/model/language';
import { LANGUAGES } from '../../shared/model/language';
import { LIMITS } from '../../shared/model/limits';
import type { Version } from '../../shared/teaching/worksheet';
import { mostVersionsOf, WORKSHEET_LIMITS } from '../../shared/teaching/worksheet/limits';
import { systemCause, withJsonFile } from './files';
import { wholeNumberOption } from './options';
import { counted } from './print';

interface Options {
  versions: number;
  seed: number;
  language: Language;
  out?: string;
  json?: boolean;
}

async function printWorksheets(path: string, options: Options, command: Command): Promise<void> {
  const { seed, language, out, json } = options;
  if (!out && !json) command.error('error: give --out FILE.html, --json or both');
  if (out && resolve(out) === resolve(path))
    command.error('error: --out would overwrite the course');
  const { parseCourse } = await import('../../shared/teaching/course/schema');
  const { versionAsJson, versionOf, worksheetHtml } =
    await import('../../shared/teaching/worksheet');

  await withJsonFile(path, async (value, progress) => {
    const course = parseCourse(value);
    const most = mostVersionsOf(course);
    if (options.versions > most) {
      command.error(
        `error: --versions: a course of ${course.rounds.length} rounds can have at most ${most}`,
      );
    }
    const versions: Version[] = [];
    for (let number = 1; number <= options.versions; number += 1) {
      const version = versionOf(course, seed, number);
      versions.push(version);
      if (json) console.log(JSON.stringify(versionAsJson(version)));
      progress('drew', number, 'versions');
    }
    if (!out) return;
    await writeFile(out, worksheetHtml(versions, { title: course.title, seed, language })).catch(
      (error) => command.error(`${out}: cannot be written: ${systemCause(error)}`),
    );
    if (!json) console.log(`Wrote ${counted(versions.length, 'version')} and the key to ${out}`);
  });
}

export function register(program: Command): void {
  program
    .command('worksheet')
    .description('make printable versions of a course, each with its own set-ups, and their key')
    .argument('<course>', 'a course file')
    .option('--versions <n>', 'how many', wholeNumberOption(1, WORKSHEET_LIMITS.versions), 1)
    .option(
      '--seed <n>',
      'the same seed gives the same versions',
      wholeNumberOption(0, LIMITS.seed),
      0,
    )
    .option('--out <file>', 'the HTML file to write')
    .addOption(new Option('--language <code>', 'of the pages').choices(LANGUAGES).default('en'))
    .option('--json', 'print one line of JSON for each version, with its answers')
    .action(printWorksheets);
}
