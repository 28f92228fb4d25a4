import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { findVariant } from '../model/family';
import { idsUpTo, starting } from '../model/scenario';
import { parseRunFile } from '../model/schema';
import { finishWithBots } from '../referee/bots';
import { moveRecords, replayRunFile, startRun, toRunFile } from '../referee/run';
import { resultOf } from '../sim/result';
import { randomOrder } from '../sim/simulate';
import { randomScenario } from '../sim/testing/any-scenario';
import { EVERY_VERSION } from '.';
import { Bully } from './bully/rules';
import { bully } from './bully/variants';

/** A digest of every move that the rules make in a fixed set of runs. */
function fingerprintOf(algorithm) {
  const hash = createHash('sha256');
  for (const seed of idsUpTo(60)) {
    const run = startRun(algorithm, randomScenario(algorithm, seed), 'guided');
    const moves = moveRecords(finishWithBots(run, randomOrder(seed)));
    hash.update(JSON.stringify([moves.map(({ rule, step }) => [rule, step]), resultOf(run.world)]));
  }
  return hash.digest('hex').slice(0, 12);
}

// Never edit a line here. To change a rule, keep the old variant and list another with the next version.
const RELEASED = {
  'bully@1': 'a86ff4a275c6',
  'bully-coulouris@1': '57f4345dc7c2',
  'bully-tanenbaum@1': '96662c112868',
  'bully-restart@1': 'fd96f82fb3d2',
  'ring@1': '4a897bf59435',
  'ring-chang-roberts@1': 'a2b0bdc90439',
  'ring-list@1': 'cf8e76e314fe',
  'raft@1': '65df1f09d756',
  'hirschberg-sinclair@1': '59b74267bc59',
  'echo@1': '4baa2179c9d1',
  'bully-clusters@1': '2c23b0aa3128',
};

test.each(Object.entries(RELEASED))('%s still plays as it was released', (key, fingerprint) => {
  const [name, version] = key.split('@');
  expect(fingerprintOf(findVariant(EVERY_VERSION, name, Number(version)))).toBe(fingerprint);
});

test('every version is pinned', () => {
  const unpinned = EVERY_VERSION.filter(({ name, version }) => !(`${name}@${version}` in RELEASED));
  expect(unpinned.map((one) => `'${one.name}@${one.version}': '${fingerprintOf(one)}',`)).toEqual(
    [],
  );
});

test('after a rule changes, an old run replays as it was played, and a new one says its version', () => {
  class TellsEveryone extends Bully {
    audience = () => this.self.processes.filter((id) => id !== this.id);
  }
  const react = (self, memory, input) => new TellsEveryone(self, memory).react(input);
  const changed = { ...bully, version: 2, react };
  const scenario = { algorithm: 'bully', processes: idsUpTo(6), down: [6], events: starting([1]) };
  const fileBy = (algorithm) => toRunFile(finishWithBots(startRun(algorithm, scenario, 'guided')));
  const totalOf = (file) => {
    const { rules = 1 } = parseRunFile(file, [changed]);
    return replayRunFile(findVariant([bully, changed], 'bully', rules), file).world.total;
  };

  expect(fingerprintOf(changed)).not.toBe(fingerprintOf(bully));
  expect(findVariant([bully, changed], 'bully')).toBe(changed);
  expect([totalOf(fileBy(bully)), totalOf(fileBy(changed))]).toEqual([29, 30]);
  expect(() => parseRunFile(fileBy(changed), [bully])).toThrow(/^rules: .*2/);
});
