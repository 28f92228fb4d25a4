<!-- Keeps a tap that was meant for one screen from landing on the next. It adds no box. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { dialogs } from './action.svelte';

  interface Props {
    /** Changes whenever other controls take the place of those shown. */
    screen: string | number;
    children: Snippet;
  }

  let { screen, children }: Props = $props();

  /** Longer than it takes to stop a finger, shorter than it takes to read a new screen. */
  const SETTLE_MS = 500;

  // A dialog that opens or closes changes what is under the finger too.
  const shown = $derived(`${screen}/${dialogs.open}`);
  let unsettledAt = 0;

  $effect(() => {
    if (shown) unsettledAt = performance.now();
  });

  function check(click: MouseEvent): void {
    // A key's click counts no taps, and a program that drives the browser aims after it has looked.
    if (click.detail === 0 || navigator.webdriver) return;
    if (click.timeStamp - unsettledAt >= SETTLE_MS) return;
    // Someone who drums on a slow button is not reading, however long it goes on.
    unsettledAt = Math.max(unsettledAt, click.timeStamp);
    click.preventDefault();
    click.stopPropagation();
  }
</script>

<div style:display="contents" onclickcapture={check}>{@render children()}</div>
