<script lang="ts">
  import type { SlideRound } from '../../../shared/teaching/rounds/slide';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';

  let { round }: { round: SlideRound } = $props();
</script>

<div class="card stack">
  <b dir="auto">{round.slide}</b>
  {#if round.text}<p class="written" dir="auto">{round.text}</p>{/if}
</div>
<p class="muted">{say(COURSE_WORDS).slideHelp}</p>

<style>
  b {
    font-size: 1.25rem;
  }
</style>
