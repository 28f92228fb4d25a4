import { isCanvas } from './columns';
import type { Roster } from './roster';

export const PLATFORMS = ['moodle', 'canvas', 'brightspace', 'blackboard', 'other'] as const;
export type Platform = (typeof PLATFORMS)[number];

const MOODLE_HEADING =
  /^(ID number|Email address|Número de (ID|identificação)|Dirección de correo|Endereço de e-?mail)$/i;

/** Where a roster seems to have come from. */
export function platformOf({ headings, endOfLine }: Roster): Platform {
  if (endOfLine !== undefined || headings.includes('OrgDefinedId')) return 'brightspace';
  if (isCanvas(headings)) return 'canvas';
  if (['Username', 'Student ID'].every((one) => headings.includes(one))) return 'blackboard';
  return headings.some((heading) => MOODLE_HEADING.test(heading)) ? 'moodle' : 'other';
}
