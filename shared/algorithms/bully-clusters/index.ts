import type { Family } from '../../model/family';
import variants from './variants';

export default { position: 3, variants, examples: [] } satisfies Family;
