<script lang="ts">
  import type { Scenario } from '../../../shared/model/scenario';
  import type { ElectionRound } from '../../../shared/teaching/rounds/election/round';
  import Dialog from '../../controls/Dialog.svelte';
  import Loaded from '../../controls/Loaded.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { say } from '../../lib/language.svelte';
  import { remember } from '../../lib/storage';
  import { COURSE_WORDS } from '../../locales/course';
  import { PLAN_WORDS } from '../../locales/plan';
  import type { FieldsProps } from '../kind';

  let { round, scenario, draftKey, onchange }: FieldsProps<ElectionRound> & { scenario: Scenario } =
    $props();

  const words = $derived(say(COURSE_WORDS));
  // Another course's round may have this key, but not this scenario too.
  const scenarioKey = $derived(`${draftKey}.${JSON.stringify(scenario)}`);
  let formOpen = $state(false);

  function use(edited: Scenario): void {
    remember('sessionStorage', scenarioKey, null);
    formOpen = false;
    onchange({ ...round, scenario: edited });
  }
</script>

{#snippet text(field: 'title' | 'briefing' | 'discuss' | 'modelAnswer')}
  <TextField
    label={words.fields[field]}
    multiline={field !== 'title'}
    bind:value={() => round[field] ?? '', (typed) => onchange({ ...round, [field]: typed })}
  />
{/snippet}

{@render text('title')}
{@render text('briefing')}
<button onclick={() => (formOpen = true)}>{words.editScenario}</button>
<details>
  <summary>{words.forDebrief}</summary>
  <div class="stack">
    {@render text('discuss')}
    {@render text('modelAnswer')}
  </div>
</details>

{#if formOpen}
  <Dialog title={say(PLAN_WORDS).ownScenario} width="44rem" onclose={() => (formOpen = false)}>
    <Loaded load={() => import('../../components/scenario/ScenarioForm.svelte')}>
      {#snippet children({ default: ScenarioForm })}
        <ScenarioForm initial={scenario} draftKey={scenarioKey} onuse={use} />
      {/snippet}
    </Loaded>
  </Dialog>
{/if}

<style>
  summary {
    padding-block: 0.25rem;
    cursor: pointer;
  }
</style>
