import type { Family } from '../../model/family';
import { EXAMPLES } from './examples';
import { LEARN } from './learn';
import story from './story';
import variants from './variants';

export default { position: 2, variants, examples: EXAMPLES, learn: LEARN, story } satisfies Family;
