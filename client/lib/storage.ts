type Shelf = 'localStorage' | 'sessionStorage';

// A browser may forbid storage. The game then plays on, and only forgets more.

export function recall<Value>(shelf: Shelf, key: string): Value | undefined {
  try {
    return JSON.parse(window[shelf].getItem(`ringleader.${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(shelf: Shelf, key: string, value: unknown): void {
  try {
    window[shelf].setItem(`ringleader.${key}`, JSON.stringify(value ?? null));
  } catch {
    return;
  }
}

export function canRemember(shelf: Shelf): boolean {
  remember(shelf, 'works', true);
  return recall(shelf, 'works') === true;
}
