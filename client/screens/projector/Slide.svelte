<!-- A teacher's own title and text, with its lines and indentation. -->
<script lang="ts">
  import type { Heading } from '../../../shared/teaching/rounds/kind';
  import { say } from '../../lib/language.svelte';

  let { heading }: { heading: Heading } = $props();

  const text = $derived(heading.text && say(heading.text));
  /** Indented lines line up only in letters of one width. */
  const isCode = $derived(/^(\t| {2})/m.test(text ?? ''));
</script>

<section>
  <h2>{say(heading.title)}</h2>
  {#if text}<p class={['written', { isCode }]} dir="auto">{text}</p>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.9em;
    padding: 0.5em 1.5em 2em;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 2.3em;
  }

  h2:only-child {
    font-size: 3em;
    text-align: center;
  }

  p {
    font-size: 1.4em;
  }

  .isCode {
    font-family: ui-monospace, monospace;
    font-size: 1.15em;
  }
</style>
