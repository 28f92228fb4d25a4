<!-- A few buttons beside a part of the picture. It takes the focus, and gives it back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box, Size } from '../../../shared/drawing/geometry';

  interface Props {
    anchor: Box;
    picture: Size;
    label: string;
    onclose?: () => void;
    children: Snippet;
  }

  let { anchor, picture, label, onclose, children }: Props = $props();

  let menu: HTMLElement;
  let width = $state(0);
  const above = $derived(anchor.y > picture.height * 0.7);
  const edge = $derived(anchor.y + ((above ? -1 : 1) * (anchor.height + 10)) / 2);
  const middle = $derived(`${(100 * anchor.x) / picture.width}%`);

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const canvas = menu.parentElement;
    menu.querySelector<HTMLElement>('button:enabled')?.focus({ preventScroll: true });
    return () =>
      // Only then is it known whether the opener, which may be a message, is still there.
      setTimeout(() => {
        if (document.activeElement !== document.body) return;
        const next = opener?.isConnected ? opener : canvas?.querySelector<SVGElement>('[tabindex]');
        next?.focus({ preventScroll: true });
      });
  });

  function closeIfOutside({ target }: PointerEvent): void {
    if (!menu.contains(target as Node)) onclose?.();
  }
</script>

<svelte:window
  onkeydown={({ key }) => key === 'Escape' && onclose?.()}
  onpointerdown={closeIfOutside}
/>

<div
  class={['menu', { above }]}
  role="group"
  aria-label={label}
  style:left="clamp(0px, {middle} - {width / 2}px, 100% - {width}px)"
  style:top="{(100 * edge) / picture.height}%"
  bind:this={menu}
  bind:offsetWidth={width}
>
  {@render children()}
</div>

<style>
  .menu {
    position: absolute;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    width: max-content;
    max-width: 100%;
    padding: 0.3em;
    border: 2px solid var(--ink);
    border-radius: 1em;
    background: var(--surface);
    box-shadow: 0 0.3em 1em rgb(0 0 0 / 0.2);
  }

  .above {
    transform: translateY(-100%);
  }
</style>
