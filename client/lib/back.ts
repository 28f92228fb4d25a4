import { onMount } from 'svelte';

// While anything is open, the history has one extra entry for Back to use up. Closing by a button
// leaves that entry there, since `history.back()` would race with whatever opens next.

const open: (() => void)[] = [];
/** The extra entry's address, which may have changed since the entry below it was left. */
let address = '';

function addEntry(): void {
  address = location.href;
  if (history.state?.extra) return;
  const { state } = history;
  history.replaceState({ ...state, belowExtra: true }, '');
  history.pushState({ ...state, extra: true }, '');
}

addEventListener(
  'popstate',
  (event) => {
    if (!event.state?.belowExtra) return;
    const close = open.pop();
    history.replaceState({ ...event.state, belowExtra: false }, '', close && address);
    if (!close) return history.back();
    event.stopImmediatePropagation();
    if (open.length > 0) addEntry();
    close();
  },
  { capture: true },
);

/** Has Back call `close` instead of leaving the page, until the returned function is called. */
export function catchBack(close: () => void): () => void {
  open.push(close);
  addEntry();
  return () => {
    if (open.includes(close)) open.splice(open.indexOf(close), 1);
  };
}

/** The same, for as long as the calling component is shown. */
export function closeOnBack(close: () => void): void {
  onMount(() => catchBack(close));
}
