import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { InvalidFile } from '../../shared/model/problems';
import { ImpossibleStep } from '../../shared/referee/possible';
import { demoOfFile } from './from-file';
import type { DemoOptions } from './options';
import { DemoRefused } from './options';
import { SHIPPED } from './shipped';
import type { Demo } from './show';

/** By a shipped demo's name, or by the path of a script, a scenario file or a run file. */
export async function findDemo(name: string, options: DemoOptions): Promise<Demo> {
  const shipped = SHIPPED.find((demo) => demo.name === name.trim().toLowerCase());
  if (shipped) return shipped.play;
  if (!existsSync(name)) {
    const names = SHIPPED.map((demo) => demo.name).join(', ');
    throw new DemoRefused(`"${name}" is neither a file nor one of the demos: ${names}.`);
  }
  if (/\.m?[jt]s$/.test(name)) return importScript(name);

  try {
    return demoOfFile(await readFile(name, 'utf8'), options);
  } catch (error) {
    if (!(error instanceof InvalidFile || error instanceof ImpossibleStep)) throw error;
    throw new DemoRefused(`${name}: ${error.message}`);
  }
}

async function importScript(path: string): Promise<Demo> {
  const script = (await import(pathToFileURL(path).href)) as { default?: unknown };
  if (typeof script.default === 'function') return script.default as Demo;
  throw new DemoRefused(`${path} must export a function as its default: see docs/demos.md.`);
}
