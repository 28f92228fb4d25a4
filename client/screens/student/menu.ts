import type { Snippet } from 'svelte';
import { getContext, setContext } from 'svelte';

/** What a room adds to the menu of each of its pages. It is given the way to close that menu. */
type MenuItems = Snippet<[close: () => void]>;

const KEY = Symbol();

export function addToMenus(items: MenuItems): void {
  setContext(KEY, items);
}

export function menuItems(): MenuItems | undefined {
  return getContext(KEY);
}
