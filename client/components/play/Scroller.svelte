<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Takes the height that its column has left, and scrolls, so that its neighbours stay in view. */
    fitted: boolean;
    /** Goes back to the top whenever this changes. */
    topic: string;
    children: Snippet;
  }

  let { fitted, topic, children }: Props = $props();

  let box: HTMLElement;
  const shown = $derived(topic);

  $effect(() => {
    if (shown) box.scrollTop = 0;
  });
</script>

<div bind:this={box} class={{ fitted }}>{@render children()}</div>

<style>
  div {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: inherit;
  }

  /* A screen of few lines, on its side or with large text, scrolls as a whole instead. */
  @media (min-height: 30rem) {
    .fitted {
      min-height: 13rem;
      /* Room for focus rings. */
      margin: -0.35rem calc(-1 * var(--gutter));
      padding: 0.35rem var(--gutter);
      scroll-padding-bottom: 4.5rem;
      overflow: hidden auto;
      contain: size;
      /* A shade along the bottom edge, covered once there is no more below. */
      background:
        linear-gradient(transparent, var(--paper) 50%) bottom / 100% 2rem no-repeat local,
        linear-gradient(transparent, var(--line)) bottom / 100% 0.9rem no-repeat;
    }
  }
</style>
