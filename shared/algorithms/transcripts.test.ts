import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { moveRecords } from '../referee/run';
import { VARIANTS } from '../sim/testing/scenarios';
import { algorithmNamed } from '.';
import { playTranscript } from './testing/transcript';

const FOLDERS = import.meta.glob('./*/testing/transcripts.ts', { eager: true, import: 'default' });
const TRANSCRIPTS = Object.values(FOLDERS).flat();

const transcriptsOf = (name) => TRANSCRIPTS.filter(({ variants }) => variants.includes(name));

const playSuite = (name, algorithm) =>
  transcriptsOf(name).map((transcript) => playTranscript(algorithm, transcript));

const DEFECTS = {
  'drops a message': (reaction) => ({ ...reaction, sends: reaction.sends.slice(1) }),
  'sends twice': (reaction) => ({ ...reaction, sends: [...reaction.sends, ...reaction.sends] }),
  'names nobody': (reaction) => ({ ...reaction, leader: undefined }),
  'names itself': (reaction, self) => ({ ...reaction, leader: self.id }),
  'remembers nothing': (reaction, _self, memory) => ({ ...reaction, memory }),
  'sets no timer': (reaction) =>
    reaction.timers?.election ? { ...reaction, timers: undefined } : reaction,
  // Whoever announces has no timer running, so only a follower can forget this.
  'cancels no timer': (reaction) =>
    reaction.rule === 'coordinator' ? { ...reaction, timers: undefined } : reaction,
};

describe.each([...new Set(TRANSCRIPTS.flatMap(({ variants }) => variants))])('%s', (name) => {
  const algorithm = algorithmNamed(name);
  const rules = Object.keys(algorithm.rules).filter((rule) => !algorithm.rules[rule].routine);

  for (const transcript of transcriptsOf(name)) {
    test(transcript.title, () => void playTranscript(algorithm, transcript));
  }

  test('the transcripts reach every rule on its card, and no other', () => {
    const records = playSuite(name, algorithm).flatMap(moveRecords);
    expect(new Set(records.map(({ rule }) => rule))).toEqual(new Set(rules));
  });

  // A changed memory or timer is sure to show only where the transcripts spell out all of it.
  if (!VARIANTS.includes(name)) return;

  test('no other variant passes its transcripts', () => {
    for (const other of VARIANTS.filter((candidate) => candidate !== name)) {
      expect(() => playSuite(name, algorithmNamed(other)), other).toThrow();
    }
  });

  test.each(rules.filter((rule) => !algorithm.rules[rule].unscored))(
    'with the rule "%s" deliberately broken, it fails them',
    (rule) => {
      let caught = 0;
      for (const [defect, spoil] of Object.entries(DEFECTS)) {
        let mattered = false;
        const react = (self, memory, input) => {
          const reaction = algorithm.react(self, memory, input);
          if (reaction.rule !== rule) return reaction;
          const spoilt = spoil(reaction, self, memory);
          mattered ||= !isDeepStrictEqual(plain(spoilt), plain(reaction));
          return spoilt;
        };
        const failed = fails(() => playSuite(name, { ...algorithm, react }));
        expect(failed, defect).toBe(mattered);
        caught += Number(failed);
      }
      expect(caught).toBeGreaterThan(0);
    },
  );
});

/** Without the properties that are undefined. */
function plain(value) {
  return JSON.parse(JSON.stringify(value));
}

function fails(action) {
  try {
    action();
    return false;
  } catch {
    return true;
  }
}
