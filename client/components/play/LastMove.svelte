<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Answer } from '../../../shared/model/message';
  import type { Verdict } from '../../../shared/referee/judge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { answerText } from './wording';

  let { algorithm, answer, verdict }: { algorithm: Algorithm; answer: Answer; verdict?: Verdict } =
    $props();
</script>

<p class={{ right: verdict === 'right' }}>
  {#if verdict === 'right'}<span aria-hidden="true">✓</span>{/if}
  <strong>{verdict ? say(PLAY_WORDS).verdict[verdict] : say(PLAY_WORDS).done}:</strong>
  {answerText(algorithm, answer)}
</p>

<style>
  p {
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.9375rem;
  }

  .right {
    background: var(--right-soft);
  }
</style>
