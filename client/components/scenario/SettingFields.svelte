<script lang="ts">
  import { LIMITS } from '../../../shared/model/limits';
  import type { Setting } from '../../../shared/model/settings';
  import { withSetting, writtenSetting } from '../../../shared/model/settings';
  import NumberField from '../../controls/NumberField.svelte';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import type { ScenarioDraft } from './draft';
  import DraftField from './DraftField.svelte';
  import { groupsField, listField } from './typed-fields';

  interface Props {
    setting: Setting;
    draft: ScenarioDraft;
    onchange: (draft: ScenarioDraft) => void;
  }

  let { setting, draft, onchange }: Props = $props();

  const { scenario } = $derived(draft);
  const label = $derived(say(setting.label));
  const words = $derived(say(SCENARIO_WORDS));
</script>

{#if setting.type === 'ticks'}
  <NumberField
    {label}
    min={setting.least}
    max={LIMITS.ticks}
    value={(writtenSetting(scenario, setting) as number | undefined) ?? setting.usual ?? null}
    onchange={(ticks) => onchange({ ...draft, scenario: withSetting(scenario, setting, ticks) })}
  />
{:else if setting.type === 'groups'}
  <div class="wide">
    <DraftField {label} help={words.groupsHelp} field={groupsField(setting)} {draft} {onchange} />
  </div>
{:else}
  <fieldset class="wide">
    <legend>{label}</legend>
    <div class="lists">
      {#each scenario.processes as id (id)}
        {const field = $derived(listField(setting, id))}
        <DraftField label="P{id}" fullLabel="{label}, P{id}" {field} {draft} {onchange} />
      {/each}
    </div>
    <small class="muted">{words.listsHelp}</small>
  </fieldset>
{/if}

<style>
  .wide {
    grid-column: 1 / -1;
  }

  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.25rem, 1fr));
    gap: 0.375rem;
    font-size: 0.875rem;
  }
</style>
