<script lang="ts">
  import type { RunId } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { POLL_WORDS } from '../../locales/poll';
  import { remote } from './remote.svelte';

  let { run, steps }: { run: RunId; steps: number } = $props();

  /** A clicker's third button, which blanks a slide, sends one of the last two. */
  const KEYS = ['a', 'b', '.'];

  function ask(): void {
    remote.send({ type: 'ask-hall', run, steps });
  }

  function onkeydown({ key, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    if (KEYS.includes(key.toLowerCase()) && !(repeat || altKey || ctrlKey || metaKey)) ask();
  }
</script>

<svelte:window {onkeydown} />

<button aria-keyshortcuts="A" onclick={ask}>{say(POLL_WORDS).titles.step}</button>
