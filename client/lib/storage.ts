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

/** For a key to a room. Where storage is blocked, the tab's history still outlives a reload. */
export function keepInTab(key: string, value: string): void {
  if (canRemember('sessionStorage')) remember('sessionStorage', key, value);
  else history.replaceState({ ...history.state, [key]: value }, '');
}

export function keptInTab(key: string): string | undefined {
  return history.state?.[key] ?? recall<string>('sessionStorage', key);
}
