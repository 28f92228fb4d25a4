// What a telling says at a place. None of it runs the simulator.
import type { Beat, RuleLine, SetUp, Story, StoryChoice, StoryScene } from '../../model/story';
import { tellingOf } from '../../model/story';
import type { StoryPlace } from './place';
import { rightChoiceOf, validPlace } from './place';

/** A beat, with all that it takes over from its set-up and from the beats before it. */
export interface Shot extends Beat {
  setUp: SetUp;
  from: number;
  /** Counts the runs that the story has started. */
  run: number;
  /** The scene's choices, once its question has been asked. */
  choices?: readonly StoryChoice[];
  chosen?: StoryChoice;
}

/** With the right choice made, unless another is given. */
function beatsOf(scene: StoryScene, chosen = rightChoiceOf(scene) ?? -1): Beat[] {
  const choice = scene.choices?.[chosen];
  return choice ? [...scene.beats, choice.outcome] : [...scene.beats];
}

/** From the first beat to the one at the place, without the choices that were taken back. */
function beatsUpTo(scenes: readonly StoryScene[], { scene, beat, chosen }: StoryPlace): Beat[] {
  const earlier = scenes.slice(0, scene).flatMap((past) => beatsOf(past));
  const current = scenes[scene];
  if (!current) return earlier;
  const shown = chosen === undefined ? current.beats.slice(0, beat + 1) : beatsOf(current, chosen);
  return [...earlier, ...shown];
}

/** Undefined at the try-out and the recap. */
export function shotAt(story: Story, algorithm: string, given: StoryPlace): Shot | undefined {
  const place = validPlace(story, given);
  const { scenes } = tellingOf(story, algorithm);
  const scene = scenes[place.scene];
  const beats = beatsUpTo(scenes, place);
  const setUps = beats.flatMap(({ setUp }) => setUp ?? []);
  const [beat, before, setUp] = [beats.at(-1), beats.at(-2), setUps.at(-1)];
  if (!scene || !beat || !setUp) return undefined;

  const choices = place.beat === scene.beats.length - 1 ? scene.choices : undefined;
  const chosen = choices?.[place.chosen ?? -1];
  const { you, timers, draws, hides, notes } = setUp;
  const unseen = beat.setUp || !before ? 0 : before.until + 1;
  return {
    ...{ you, timers, draws, hides, notes, from: Math.min(unseen, beat.until) },
    ...beat,
    setUp: { ...setUp, rules: chosen?.wrongRules ?? setUp.rules },
    run: setUps.length,
    choices,
    chosen,
  };
}

/** The rule card at a place; without one, complete. */
export function rulesAt(story: Story, algorithm: string, place?: StoryPlace): RuleLine[] {
  const { scenes } = tellingOf(story, algorithm);
  const upTo = place ? validPlace(story, place) : { scene: scenes.length, beat: 0 };
  const earned = beatsUpTo(scenes, upTo).flatMap(({ earns }) => earns ?? []);
  return [...new Map(earned.map((line) => [line.name, line])).values()];
}
