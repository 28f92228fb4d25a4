<!-- How many of those who were asked have answered. -->
<script lang="ts">
  import { say } from '../../lib/language.svelte';
  import { POLL_WORDS } from '../../locales/poll';

  let { replied, asked }: { replied: number; asked: number } = $props();
</script>

<div>
  <progress value={replied} max={Math.max(1, asked)} aria-hidden="true"></progress>
  <p class="muted">{say(POLL_WORDS).answered(replied, asked)}</p>
</div>

<style>
  progress {
    height: 0.5em;
  }
</style>
