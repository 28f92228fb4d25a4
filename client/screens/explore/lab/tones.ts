import type { ArmName } from '../../../../shared/lab/experiment';

/** The refinement has the same colour and marker on every page, with a control or without. */
export const TONES: Record<ArmName, number> = { off: 0, on: 1, control: 2 };
