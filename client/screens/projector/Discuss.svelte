<script lang="ts">
  import type { Localized } from '../../../shared/model/language';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import { PROJECTOR_WORDS } from '../../locales/projector';

  let { question, modelAnswer }: { question?: Localized; modelAnswer?: Localized } = $props();
</script>

<section class={{ answered: modelAnswer }}>
  {#if question}
    <div>
      <p class="muted">{say(DEBRIEF_WORDS).discuss}</p>
      <h2 class="written">{say(question)}</h2>
    </div>
  {/if}
  <div role="status">
    {#if modelAnswer}
      <div class="answer">
        <p class="muted">{say(PROJECTOR_WORDS).modelAnswer}</p>
        <p class="text written" dir="auto">{say(modelAnswer)}</p>
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 1.2em;
    padding: 0.5em 1.5em;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 2.3em;
  }

  .answered h2 {
    font-size: 1.5em;
  }

  .answer {
    padding: 0.7em 1em;
    border-left: 0.3em solid var(--right);
    border-radius: 0.4em;
    background: var(--right-soft);
  }

  .text {
    font-size: 1.4em;
    line-height: 1.3;
  }
</style>
