import variants from './variants';

export default { position: 99, variants, examples: [] };
