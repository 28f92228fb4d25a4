import type { HallScreen } from '../../../shared/protocol';

export type Screen<At extends HallScreen['at']> = HallScreen & { at: At };
