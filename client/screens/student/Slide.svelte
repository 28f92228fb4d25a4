<!-- A text that the hall reads together: the teacher's slide, or a question to discuss. -->
<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import { whoAndWhere } from './captions';
  import Mates from './Mates.svelte';
  import Page from './Page.svelte';

  let { view }: { view: StudentView } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const { screen, heading } = $derived(view);
</script>

<Page title={screen.at === 'discuss' ? words.discuss : words.lookUp} subtitle={whoAndWhere(view)}>
  <section class="stack" aria-live="polite">
    {#if screen.at === 'discuss'}
      {#if screen.question}<h2 class="written">{say(screen.question)}</h2>{/if}
      {#if screen.modelAnswer}
        <div class="card stack">
          <h3>{words.modelAnswer}</h3>
          <p class="written" dir="auto">{say(screen.modelAnswer)}</p>
        </div>
      {:else}
        <Mates table={view.table} />
      {/if}
    {:else if heading}
      <h2 class="written">{say(heading.title)}</h2>
      {#if heading.text}<p class="written" dir="auto">{say(heading.text)}</p>{/if}
    {/if}
  </section>
</Page>

<style>
  section {
    --gap: 1rem;
    margin-block: auto;
    padding: 0.5rem 0.5rem 3rem;
    font-size: 1.0625rem;
  }

  h2 {
    padding-left: 0.7rem;
    border-left: 0.3rem solid var(--announce);
    font-size: 1.35rem;
    line-height: 1.3;
  }

  .card {
    --gap: 0.3rem;
    border: 0;
    background: var(--right-soft);
  }

  h3 {
    font-size: 1rem;
  }
</style>
