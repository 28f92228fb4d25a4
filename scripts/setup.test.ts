import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { satisfies, subset } from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import lock from '../package-lock.json';
import { engines, scripts } from '../package.json';

test('every dependency runs on every Node that the project claims', () => {
  const narrower = Object.entries(lock.packages).filter(
    ([, needs]) => !subset(engines.node, needs.engines?.node ?? '*'),
  );
  expect(narrower.map(([name, needs]) => `${name}: ${needs.engines.node}`)).toEqual([]);
});

test.each(['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.13.0', '23.11.0', '25.0.0'])(
  'Node %s is let in, or told in one sentence what to get',
  (version) => {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const args = ['--eval', `${pretend}; import('./scripts/check-node.js')`];
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    const refusal = `Ringleader needs Node 20 (from 20.19), 22 (from 22.13), or 24 or newer, and this is Node ${version}.`;
    expect([status, stderr]).toEqual(
      satisfies(version, engines.node) ? [0, ''] : [1, expect.stringContaining(refusal)],
    );
  },
);

/** A project that depends on a stand-in for Vite, from a folder, so that no registry is asked. */
function smallProject() {
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-setup-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const npm = (command) =>
    spawnSync(`npm ${command} --offline`, { cwd: folder, shell: true, encoding: 'utf8' });
  const depend = (devDependencies) =>
    write('package.json', JSON.stringify({ type: 'module', engines, scripts, devDependencies }));

  cpSync('scripts', join(folder, 'scripts'), { recursive: true });
  write('.npmrc', 'install-links=true');
  write('vite/package.json', '{ "name": "vite", "version": "1.0.0" }');
  write('vite/index.js', "require('./binding')");
  write('vite/binding.js', '');
  depend({ vite: 'file:vite' });
  npm('install --ignore-scripts');
  return { folder, depend, setUp: () => npm('run --silent setup') };
}

test('a whole install is left alone, and one without its native parts is made again', () => {
  const { folder, setUp } = smallProject();
  expect(setUp()).toMatchObject({ status: 0, stderr: '' });
  const binding = join(folder, 'node_modules/vite/binding.js');
  rmSync(binding);
  expect(setUp().status).toBe(0);
  expect(existsSync(binding)).toBe(true);
});

test('a failed install shows npm’s reason, and no stack', () => {
  const { depend, setUp } = smallProject();
  depend({ vite: 'file:vite', lost: 'file:lost.tgz' });
  const { status, stderr } = setUp();
  expect(status).toBe(1);
  expect(stderr).toMatch(/npm error.*lost\.tgz.*could not be installed/s);
  expect(stderr).not.toMatch(/^\s+at /m);
});
