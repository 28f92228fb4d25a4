import type { Family } from '../../model/family';
import variants from './variants';

export default { position: 6, variants, examples: [] } satisfies Family;
