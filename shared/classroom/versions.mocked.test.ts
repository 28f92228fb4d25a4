import { expect, test, vi } from 'vitest';
import { algorithmOfRun } from '../algorithms';
import { replayRunFile } from '../referee/run';
import { FIVE_AND_A_DEAD_SIXTH as scenario, startedTable } from './testing/test-room';

const release = vi.hoisted(() => ({ hasNewRules: false }));

/** A later release, in whose Bully a process asks only the next one up. */
vi.mock('../algorithms', async (original) => {
  const actual = await original();
  const old = actual.algorithmNamed('bully');
  function react(...given) {
    const reaction = old.react(...given);
    const [first] = reaction.sends.filter(({ kind }) => kind === 'election');
    return {
      ...reaction,
      sends: reaction.sends.filter((m) => m.kind !== 'election' || m === first),
    };
  }
  const changed = { ...old, version: old.version + 1, react };
  const algorithmNamed = (name, version) =>
    release.hasNewRules && name === 'bully' && (version ?? changed.version) === changed.version
      ? changed
      : actual.algorithmNamed(name, version);
  const algorithmOfRun = ({ scenario, rules = 1 }) => algorithmNamed(scenario.algorithm, rules);
  return { ...actual, algorithmNamed, algorithmOfRun };
});

test('a stored run replays by the rules that it was played by, and a new one by the new rules', () => {
  const room = startedTable();
  const played = () => {
    room.playOut();
    const { run, rules, ending } = room.screen('s1');
    const file = room.runFile(run);
    expect(replayRunFile(algorithmOfRun(file), file).world.total).toBe(ending.total);
    return { rules, total: ending.total, results: room.results() };
  };
  const before = played();

  release.hasNewRules = true;
  room.restart();
  expect(played()).toEqual(before);
  room.fault({ crashLeader: {} });
  expect(played().rules).toBe(before.rules);
  room.teacher({ type: 'course', course: { title: 'Next', rounds: [{ scenario }] } });
  room.start(0);
  const after = played();
  expect(after.rules).toBe(before.rules + 1);
  expect(after.total).toBeLessThan(before.total);
});
