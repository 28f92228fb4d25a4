/** How far a search goes before it gives up. It is counted, so every machine gives up alike. */
export interface Effort {
  maxStates: number;
}

/** For rooms, previews and paper alike, so that a preview shows what will be asked. */
export const USUAL_EFFORT: Effort = { maxStates: 40_000 };
