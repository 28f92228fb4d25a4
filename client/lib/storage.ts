type Shelf = 'localStorage' | 'sessionStorage';

// A browser may forbid storage. The game then plays on, and only forgets more.

export function recall<Value>(shelf: Shelf, key: string): Value | undefined {
  try {
    return JSON.parse(window[shelf].getItem(`ringleader.${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it could. */
export function remember(shelf: Shelf, key: string, value: unknown): boolean {
  try {
    window[shelf].setItem(`ringleader.${key}`, JSON.stringify(value ?? null));
    return true;
  } catch {
    return false;
  }
}
