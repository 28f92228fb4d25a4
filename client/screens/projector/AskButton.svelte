<!-- Puts a question to the hall. It is also the clicker's third button. -->
<script lang="ts">
  import type { TeacherCommand } from '../../../shared/protocol';
  import { remote } from './remote.svelte';

  let { label, command }: { label: string; command: TeacherCommand } = $props();

  /** The button that blanks a slide sends one of the last two. */
  const KEYS = ['a', 'b', '.'];

  function ask(): void {
    remote.send?.(command);
  }

  function onkeydown({ key, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    if (KEYS.includes(key.toLowerCase()) && !(repeat || altKey || ctrlKey || metaKey)) ask();
  }
</script>

<svelte:window {onkeydown} />

{#if remote.send}<button aria-keyshortcuts="A" onclick={ask}>{label}</button>{/if}
