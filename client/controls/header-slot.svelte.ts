import type { Snippet } from 'svelte';
import { getContext, setContext } from 'svelte';

/** A place in a page's header, which a component deep in that page may fill. */
export interface HeaderSlot {
  content?: Snippet;
}

const KEY = Symbol();

/** For the page, which renders the slot's content. */
export function offerHeaderSlot(): HeaderSlot {
  const slot: HeaderSlot = $state({});
  return setContext(KEY, slot);
}

/** Fills the slot for as long as the calling component lives. False if its page has none. */
export function fillHeaderSlot(content: Snippet): boolean {
  const slot = getContext<HeaderSlot | undefined>(KEY);
  if (!slot) return false;
  $effect(() => {
    slot.content = content;
    return () => {
      if (slot.content === content) slot.content = undefined;
    };
  });
  return true;
}
