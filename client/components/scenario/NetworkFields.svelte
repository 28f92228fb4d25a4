<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { LIMITS } from '../../../shared/model/limits';
  import type { Scenario } from '../../../shared/model/scenario';
  import { budgetOf } from '../../../shared/model/scenario';
  import { COURSE_LIMITS } from '../../../shared/teaching/rounds/limits';
  import NumberField from '../../controls/NumberField.svelte';
  import { listOf, say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import type { ScenarioDraft } from './draft';
  import { addSlowLink } from './edit-events';
  import LinkFields from './LinkFields.svelte';
  import Rows from './Rows.svelte';
  import SettingFields from './SettingFields.svelte';

  interface Props {
    algorithm: Algorithm;
    draft: ScenarioDraft;
    onchange: (draft: ScenarioDraft) => void;
  }

  let { algorithm, draft, onchange }: Props = $props();

  const { scenario } = $derived(draft);
  const { seed, ...noise } = $derived(scenario.network ?? {});
  const words = $derived(say(SCENARIO_WORDS));
  /** What only a file can set. */
  const kept = $derived(
    Object.entries({ ...noise, clocks: scenario.clocks, horizon: scenario.horizon })
      .filter(([, value]) => value !== undefined)
      .map(([name]) => name),
  );

  function edit(change: Partial<Scenario>): void {
    onchange({ ...draft, scenario: { ...scenario, ...change } });
  }
</script>

<div class="settings">
  <NumberField
    label={words.delay}
    help={words.delayHelp}
    max={LIMITS.ticks}
    value={scenario.delay ?? 0}
    onchange={(delay) => edit({ delay })}
  />
  <NumberField
    label={words.budget}
    help={words.budgetHelp}
    min={1}
    max={COURSE_LIMITS.scenario.budget}
    value={budgetOf(scenario)}
    onchange={(budget) => edit({ budget })}
  />
  {#each algorithm.settings as setting (setting.name)}
    <SettingFields {setting} {draft} {onchange} />
  {/each}
  {#if algorithm.pulse}
    <NumberField
      label={words.seed}
      help={words.seedHelp}
      max={LIMITS.seed}
      value={seed ?? 0}
      onchange={(chosen) => edit({ network: { ...noise, seed: chosen } })}
    />
  {/if}
</div>

<Rows
  rows={scenario.slowLinks ?? []}
  nameOf={words.slowLink}
  addLabel={words.addSlowLink}
  onadd={() => edit(addSlowLink(scenario))}
  onchange={(slowLinks) => edit({ slowLinks })}
>
  {#snippet fields(link, replace)}<LinkFields {scenario} {link} onchange={replace} />{/snippet}
</Rows>

{#if kept.length > 0}
  <p class="row muted">
    {words.kept(listOf(kept))}
    <button
      type="button"
      class="small"
      onclick={() => edit({ network: { seed }, clocks: undefined, horizon: undefined })}
    >
      {words.dropKept}
    </button>
  </p>
{/if}

<style>
  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    gap: 0.75rem;
  }
</style>
