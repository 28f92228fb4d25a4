<script lang="ts">
  import { FAMILIES } from '../../../../shared/algorithms';
  import type { Scenario } from '../../../../shared/model/scenario';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';
  import { exampleNamed, exampleOf } from './examples';

  let { scenario, onchange }: { scenario: Scenario; onchange: (scenario: Scenario) => void } =
    $props();

  const text = $derived(say(WATCH_WORDS));
</script>

<select
  aria-label={text.examples}
  value={exampleOf(scenario)?.name ?? ''}
  onchange={(event) => onchange(exampleNamed(event.currentTarget.value).scenario)}
>
  <option value="" disabled>{text.examples}…</option>
  {#each FAMILIES.filter(({ examples }) => examples.length > 0) as { variants, examples } (variants)}
    <optgroup label={say(variants[0].family.label)}>
      {#each examples as { name, title } (name)}
        <option value={name}>{say(title)}</option>
      {/each}
    </optgroup>
  {/each}
</select>
