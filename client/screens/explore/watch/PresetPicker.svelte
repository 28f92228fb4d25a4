<script lang="ts">
  import { FAMILIES } from '../../../../shared/algorithms';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';
  import { exampleNamed, EXAMPLES } from './examples';
  import type { Setup } from './setup';
  import { setupOf } from './setup';
  import { setupQuery } from './setup-link';

  let { setup, onchange }: { setup: Setup; onchange: (setup: Setup) => void } = $props();

  const current = $derived(
    EXAMPLES.find(({ scenario }) => setupQuery(setupOf(scenario)) === setupQuery(setup)),
  );
  const text = $derived(say(WATCH_WORDS));
</script>

<select
  aria-label={text.examples}
  value={current?.name ?? ''}
  onchange={(event) => onchange(setupOf(exampleNamed(event.currentTarget.value).scenario))}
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
