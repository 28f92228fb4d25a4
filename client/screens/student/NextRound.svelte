<script lang="ts">
  import type { StudentView } from '../../../shared/protocol';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../lib/algorithms';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import ChooseTable from './ChooseTable.svelte';
  import type { Send } from './commands';

  let { view, send }: { view: StudentView; send: Send } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const { lesson, algorithm, mode } = $derived(view.next);
</script>

<section class="card stack" style:--gap="0.4rem">
  <Loaded load={() => loadAlgorithm(algorithm)} version={algorithm}>
    {#snippet children({ label })}<small class="muted">
        {words.upNext} · {say(label)}
      </small>{/snippet}
  </Loaded>
  <h2>{lesson ? say(lesson.title) : words.ownScenario}</h2>
  {#if lesson?.briefing}<p dir="auto">{say(lesson.briefing)}</p>{/if}
  {#if !view.next.tableless}<small class="muted">{words.modes[mode]}</small>{/if}
</section>
{#if view.chosenTable !== undefined}
  <ChooseTable chosen={view.chosenTable} {send} />
{/if}
