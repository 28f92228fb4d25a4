// Plain JavaScript, because it runs before any tool is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = readJson('package.json');
const locked = readJson('package-lock.json').packages;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
}

/** An install made by another Node or on another system has every package but the native ones. */
function bundlerFailure() {
  const load =
    "import('vite').catch(({ message }) => { console.error(message); process.exit(1); })";
  const { status, stderr } = spawnSync(process.execPath, ['--eval', load], { encoding: 'utf8' });
  return status === 0 ? undefined : stderr.trim() || 'It crashed.';
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

function npm(command) {
  console.error('Installing the dependencies…');
  // Without scripts, `prepare` does not build a second time. Without a level of its own, npm
  // would inherit the silence of `npm run --silent`, and fail without saying why.
  const flags = '--include=dev --include=optional --ignore-scripts --no-audit --loglevel=warn';
  const { status } = spawnSync(`npm ${command} ${flags}`, { shell: true, stdio: 'inherit' });
  if (status !== 0) fail('The dependencies could not be installed. npm’s reason is above.');
}

if (bundlerFailure()) {
  npm('ci');
  const failure = bundlerFailure();
  if (failure) fail(`Vite was installed, but does not run on this computer: ${failure}`);
} else if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  npm('install --no-save');
}
