import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const INSTALL_TIMEOUT_MS = 15 * 60_000;

/** Debian keeps servers such as nginx here, and off an ordinary user's PATH. */
const SYSTEM_FOLDER = '/usr/sbin';

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), SYSTEM_FOLDER].filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => resolve(folder, name + suffix)))
    .find(isProgram);
}

/** Does nothing unless this is root on a system with apt. Look for the program again afterwards. */
function installDebianPackage(name: string): void {
  const apt = findProgram('apt-get');
  if (!apt || process.getuid?.() !== 0) return;
  console.error(`Installing Debian's package ${name}…`);
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', name]]) {
    // Tests run side by side, and another may be installing something too.
    spawnSync(apt, ['-qq', '-o', 'DPkg::Lock::Timeout=600', ...args], {
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      stdio: ['ignore', 'ignore', 'inherit'],
      timeout: INSTALL_TIMEOUT_MS,
    });
  }
}

/** The path of a program, which root gets from Debian's package if it is missing. */
export function requireProgram(
  name: string,
  {
    debianPackage = name,
    advice = `Install it (on Debian: apt-get install ${debianPackage}) and put it on PATH.`,
  }: { debianPackage?: string; advice?: string } = {},
): string {
  if (!findProgram(name)) installDebianPackage(debianPackage);
  const path = findProgram(name);
  if (!path) throw new Error(`${name} was not found. ${advice}`);
  return path;
}
