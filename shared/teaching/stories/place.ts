// Moving through a story. After its scenes come the try-out and then the recap.
import type { Story, StoryScene } from '../../model/story';

/** All count from 0. */
export interface StoryPlace {
  scene: number;
  beat: number;
  /** The choice that is being played. */
  chosen?: number;
  /** The scene's wrong choices that were played and taken back. */
  tried?: number[];
}

export const FIRST_PLACE: StoryPlace = { scene: 0, beat: 0 };

/** Every telling has the same shape, so the first stands for all. */
function scenesOf({ tellings }: Story): readonly StoryScene[] {
  return tellings[0].scenes;
}

export function rightChoiceOf({ choices }: StoryScene): number | undefined {
  return choices?.findIndex(({ wrongRules }) => !wrongRules);
}

function within(value: number, last: number): number {
  return Number.isInteger(value) ? Math.max(0, Math.min(value, last)) : 0;
}

/** The nearest place that exists: a stored one may be of an earlier edition of the story. */
export function validPlace(story: Story, place: StoryPlace): StoryPlace {
  const scene = within(place.scene, scenesOf(story).length + 1);
  const { beats = [undefined], choices } = scenesOf(story)[scene] ?? {};
  const beat = within(place.beat, beats.length - 1);
  if (!choices || beat < beats.length - 1) return { scene, beat };
  const tried = (place.tried ?? []).filter((choice) => choices[choice]?.wrongRules);
  const { chosen = -1 } = place;
  return { scene, beat, ...(tried.length > 0 && { tried }), ...(choices[chosen] && { chosen }) };
}

/** The scene, from when its question is asked until its right choice has been played. */
function decisionAt(story: Story, place: StoryPlace): StoryScene | undefined {
  const { scene, beat } = validPlace(story, place);
  const found = scenesOf(story)[scene];
  return found?.choices && beat === found.beats.length - 1 ? found : undefined;
}

/** The choices that are still open, if a decision waits. The right one always is. */
export function choicesAt(story: Story, place: StoryPlace): number[] | undefined {
  const { chosen, tried } = validPlace(story, place);
  const choices = chosen === undefined ? decisionAt(story, place)?.choices : undefined;
  return choices && [...choices.keys()].filter((choice) => !tried?.includes(choice));
}

/** While a decision waits, or one of its choices is being played. */
export function rightChoiceAt(story: Story, place: StoryPlace): number | undefined {
  const scene = decisionAt(story, place);
  return scene && rightChoiceOf(scene);
}

/** A choice that is not open leaves the story where it is. */
export function choose(story: Story, place: StoryPlace, choice: number): StoryPlace {
  const valid = validPlace(story, place);
  return choicesAt(story, valid)?.includes(choice) ? { ...valid, chosen: choice } : valid;
}

/**
 * Undefined at the end. A wrong choice is taken back, and its question asked again. A decision
 * that nobody has made gets its right choice.
 */
export function advance(story: Story, place: StoryPlace): StoryPlace | undefined {
  const valid = validPlace(story, place);
  const { scene, beat, chosen, tried = [] } = valid;
  const right = rightChoiceAt(story, valid);
  if (chosen === undefined && right !== undefined) return { ...valid, chosen: right };
  if (chosen !== undefined && chosen !== right) return { scene, beat, tried: [...tried, chosen] };
  if (scenesOf(story)[scene]?.beats[beat + 1]) return { scene, beat: beat + 1 };
  return isRecap(story, valid) ? undefined : { scene: scene + 1, beat: 0 };
}

/** Undefined at the start. From a choice it leads to the question, so that another can be seen. */
export function retreat(story: Story, place: StoryPlace): StoryPlace | undefined {
  const { chosen, ...question } = validPlace(story, place);
  const { scene, beat } = question;
  if (chosen !== undefined) return question;
  if (beat > 0) return { scene, beat: beat - 1 };
  if (scene === 0) return undefined;
  const last = { scene: scene - 1, beat: (scenesOf(story)[scene - 1]?.beats.length ?? 1) - 1 };
  const right = rightChoiceAt(story, last);
  return right === undefined ? last : { ...last, chosen: right };
}

/** The place at which each student makes a move or two on the real form. */
export function isTryOut(story: Story, place: StoryPlace): boolean {
  return validPlace(story, place).scene === scenesOf(story).length;
}

/** The last place, which shows the whole rule card. */
export function isRecap(story: Story, place: StoryPlace): boolean {
  return validPlace(story, place).scene > scenesOf(story).length;
}

/** "Scene 3 of 12", counting from 1, with the try-out and the recap. */
export function progressOf(story: Story, place: StoryPlace): { scene: number; scenes: number } {
  return { scene: validPlace(story, place).scene + 1, scenes: scenesOf(story).length + 2 };
}

/**
 * The commonest of the open choices, given the `votes` for each. Between equals a wrong one, from
 * which there is more to learn, unless one has been played already.
 */
export function hallsChoice(story: Story, place: StoryPlace, votes: number[]): number | undefined {
  const right = rightChoiceAt(story, place);
  const bonus = place.tried?.length ? 0.5 : -0.5;
  const weight = (choice: number): number => (votes[choice] ?? 0) + (choice === right ? bonus : 0);
  return choicesAt(story, place)?.reduce((best, one) => (weight(one) > weight(best) ? one : best));
}
