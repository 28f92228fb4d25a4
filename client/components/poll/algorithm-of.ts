import { algorithmNamed } from '../../../shared/algorithms';
import type { Algorithm } from '../../../shared/model/algorithm';
import type { HallQuestion } from '../../../shared/protocol';
import { algorithmIn } from '../../../shared/teaching/questions/question';

/** A teacher's own question has none. */
export function algorithmOf({ question, rules }: HallQuestion): Algorithm | undefined {
  const name = algorithmIn(question);
  return name === undefined ? undefined : algorithmNamed(name, rules);
}
