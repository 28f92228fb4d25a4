import { advance, choicesAt, choose, FIRST_PLACE, rightChoiceAt } from '../place';
import { shotAt } from '../script';

/** Every place, in the order of someone who tries each wrong choice first. */
export function everyPlace(story) {
  const places = [];
  for (let place = FIRST_PLACE; place;) {
    places.push(place);
    const wrong = choicesAt(story, place)?.find((choice) => choice !== rightChoiceAt(story, place));
    place = wrong === undefined ? advance(story, place) : choose(story, place, wrong);
  }
  return places;
}

/** Each once, in that order. */
export function everyShot(story, algorithm) {
  return everyPlace(story)
    .filter(({ tried, chosen }) => !tried || chosen !== undefined)
    .flatMap((place) => shotAt(story, algorithm, place) ?? []);
}
