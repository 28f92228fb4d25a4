/** The two ways to draw a run. */
export const VIEWS = ['diagram', 'network'] as const;
export type View = (typeof VIEWS)[number];
