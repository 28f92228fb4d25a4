import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { SiteOptions } from '../../shared/site';
import { withJsonFile } from './files';

interface Options {
  out: string;
  programs?: boolean;
  course?: string;
}

async function writeSite(out: string, options: SiteOptions, command: Command): Promise<void> {
  const { siteFiles } = await import('../../shared/site');
  const { builtClientFolder } = await import('../http/pages');
  const { Refused, saveFolder, saveZip } = await import('./site-files');

  const files = await siteFiles((path) => readFile(join(builtClientFolder(), path)), options);
  const isZip = /\.zip$/i.test(out);
  const bytes = await (isZip ? saveZip : saveFolder)(out, files).catch((error) => {
    if (error instanceof Refused) command.error(`${out}: cannot be written: ${error.message}`);
    throw error;
  });
  const isPackage = isZip && options.course;
  const what = isPackage ? 'a SCORM 1.2 package' : 'a site';
  console.log(`Wrote ${what} to ${out} (${(bytes / 1e6).toFixed(1)} MB)`);
  console.log(
    isPackage
      ? 'Upload it to your learning platform. Its score comes from the student’s browser, and suits practice.'
      : 'Put its files in any folder of any web server.',
  );
}

async function site({ out, programs, course }: Options, command: Command): Promise<void> {
  if (out.trim() === '') command.error('error: --out needs a folder, or a name that ends in .zip');
  if (course === undefined) return writeSite(out, { programs }, command);
  const { toCourseFile } = await import('../../shared/teaching/course/course');
  const { parseCourse } = await import('../../shared/teaching/course/schema');
  await withJsonFile(course, (value) =>
    writeSite(out, { programs, course: toCourseFile(parseCourse(value)) }, command),
  );
}

export function register(program: Command): void {
  program
    .command('site')
    .description('write the stories and the explorer as plain files, which need no server')
    .requiredOption('--out <path>', 'a folder, or FILE.zip; only an earlier site is replaced')
    .option('--course <file>', 'make it a SCORM 1.2 package that gives this course as homework')
    .option('--programs', 'add the page that tests students’ programs, whose Python takes 14 MB')
    .action(site);
}
