import type { Algorithm } from './algorithm';
import type { Localized } from './language';
import type { Scenario } from './scenario';
import type { Story } from './story';

/** A run that a lecture comes back to. */
export interface Example {
  /** Unique among all families. */
  name: string;
  title: Localized;
  scenario: Scenario;
}

/** Each list holds paragraphs. */
export interface LearnProse {
  title: string;
  lead: string;
  assumptions: string[];
  /** What each kind of message says, by its name. */
  kinds: Record<string, string>;
  how: string[];
  guarantees: string[];
  failures: string[];
  cost: string[];
  /** When to choose it over the others. */
  choice?: string[];
}

export interface LearnPage {
  prose: Localized<LearnProse>;
  /** The names of the examples that show it working, and failing. */
  working: readonly string[];
  failing: readonly string[];
}

/** What one folder of `shared/algorithms` exports. */
export interface Family {
  /** Families are listed in this order, which is that of a course. */
  position: number;
  /** The default first. Every released version of each stays, so that old runs replay. */
  variants: readonly [Algorithm, ...Algorithm[]];
  examples: readonly Example[];
  learn?: LearnPage;
  /** The default export of its `story/index.ts`, which is how a phone finds it. */
  story?: Story;
}

/** Without `version`, the latest. */
export function findVariant(
  variants: readonly Algorithm[],
  name: string,
  version?: number,
): Algorithm | undefined {
  const versions = variants.filter((variant) => variant.name === name);
  const wanted = version ?? Math.max(...versions.map((variant) => variant.version));
  return versions.find((variant) => variant.version === wanted);
}
