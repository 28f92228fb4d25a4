import type { Rule } from '../../../../model/algorithm';
import type { MessageKind } from '../../../../model/kinds';
import type { Localized } from '../../../../model/language';

/** What a refinement adds to the words of the algorithm that it wraps. */
export interface RefinementText {
  label: Localized;
  summary: Localized;
  rules: Record<string, Rule>;
  kinds?: MessageKind[];
  phrases?: Record<string, Localized>;
}
