import { expect, test } from 'vitest';
import { valuesOn } from '../../../model/kinds';
import { filmOf, worldAfter } from '../film';
import { everyShot } from './walk';

const FOR_EVER = 80;

const idsOf = (nodes) => nodes.map(({ id }) => id).sort((a, b) => a - b);
const crownsOf = (nodes) => idsOf(nodes.filter(({ id, leader }) => leader === id));

/** What the shot's last picture shows, and how the run would go on from there. */
function factsOf(shot) {
  const { scene, notes } = filmOf(shot).at(-1);
  const live = scene.nodes.filter(({ down }) => !down);
  const [earlier, later] = [FOR_EVER / 2, FOR_EVER].map((tick) => worldAfter(shot.setUp, tick));
  const written = ({ from, to, message, status }) =>
    [
      `${from}>${to}`,
      message.kind,
      `${valuesOn(shot.setUp.rules, message)}`,
      status === 'lost' && 'lost',
    ]
      .filter(Boolean)
      .join(' ');
  return {
    you: shot.you,
    crowns: crownsOf(live),
    stale: idsOf(live.filter(({ stale }) => stale)),
    names: Object.fromEntries(live.map(({ id, leader }) => [id, leader])),
    down: idsOf(scene.nodes.filter(({ down }) => down)),
    cut: scene.sides !== undefined,
    timers: idsOf(live.filter(({ timer }) => timer > 0)),
    rings: idsOf(live.filter(({ timer }) => timer === 0)),
    drawn: scene.arrows.map(written).sort().join(', '),
    notes: Object.fromEntries([...notes].map(([id, own]) => [id, own.map(({ en }) => en).join()])),
    inTheEnd: {
      crowns: crownsOf(later.processes.filter(({ up }) => up)),
      sent: later.messages,
      quiet: later.total === earlier.total,
    },
  };
}

/** `claims` gives, for a telling phrase of each English caption, the facts that it asserts. */
export function holdToClaims(story, claims) {
  const shots = story.algorithms.flatMap((algorithm) => everyShot(story, algorithm));
  const tells =
    (phrase) =>
    ({ caption }) =>
      caption.en.includes(phrase);

  test('every caption has a claim', () => {
    const unclaimed = shots.filter((shot) => !Object.keys(claims).some((key) => tells(key)(shot)));
    expect(unclaimed.map(({ caption }) => caption.en)).toEqual([]);
  });

  test.each(Object.entries(claims))('%s', (phrase, facts) => {
    const telling = shots.filter(tells(phrase));
    expect(new Set(telling.map(({ caption }) => caption.en)).size).toBe(1);
    for (const shot of telling) expect(factsOf(shot)).toMatchObject(facts);
  });
}
