export type { Send } from '../../lib/reply';
