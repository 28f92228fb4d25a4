import { fieldsOn } from '../model/message';
import type { Difference, MessageDifference } from './differences';
import type { Judgement } from './judge';

/** A kind of mistake: a rule, and one way of departing from it. */
export interface Misconception {
  rule: string;
  type:
    | Exclude<Difference['type'], 'misnamed'>
    | 'not-named'
    | 'still-named'
    | 'named-early'
    | 'named-other';
  /** The kind of message, unless the slip is about the leader. */
  kind?: string;
  /** The first field that is off in a miswritten message. */
  field?: string;
  /** The kinds that the answer got right, as in "answered OK but…". */
  despite: string[];
}

function fieldOff({ missing: [wanted], extra: [given] }: MessageDifference): string | undefined {
  return wanted && fieldsOn(wanted).find((name) => `${wanted[name]}` !== `${given?.[name]}`);
}

export function misconceptionsOf({ rule, expected, differences }: Judgement): Misconception[] {
  const off = differences.map((difference) => ('kind' in difference ? difference.kind : ''));
  const wanted = new Set(expected.sends.map(({ kind }) => kind));
  const despite = [...wanted].filter((kind) => !off.includes(kind));

  return differences.map((difference): Misconception => {
    if (difference.type !== 'misnamed') {
      const { type, kind } = difference;
      if (type === 'miswritten') return { rule, type, kind, field: fieldOff(difference), despite };
      return { rule, type, kind, despite };
    }
    if (difference.given === difference.before) {
      return { rule, type: difference.expected === null ? 'still-named' : 'not-named', despite };
    }
    return { rule, type: expected.leader === undefined ? 'named-early' : 'named-other', despite };
  });
}

/** Equal for the slips that are counted together. */
export function misconceptionKey({ rule, type, kind, field, despite }: Misconception): string {
  return `${rule}/${type}/${kind ?? ''}/${field ?? ''}/${despite}`;
}
