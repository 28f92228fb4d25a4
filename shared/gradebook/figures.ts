/** What a gradebook's one column can hold. Each is a whole percentage, and the first is the default. */
export const FIGURES = ['score', 'accuracy', 'participation'] as const;
export type Figure = (typeof FIGURES)[number];

/** What a gradebook's maximum may be. */
export const MAXIMUM = { least: 0.1, usual: 100, most: 10_000 } as const;
