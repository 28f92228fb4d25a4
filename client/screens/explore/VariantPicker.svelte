<script lang="ts">
  import { ALGORITHMS } from '../../../shared/algorithms';
  import { say } from '../../lib/language.svelte';
  import { EXPLORE_WORDS } from '../../locales/explore';

  let { value, onchange }: { value: string; onchange: (name: string) => void } = $props();
</script>

<select
  aria-label={say(EXPLORE_WORDS).algorithm}
  {value}
  onchange={(event) => onchange(event.currentTarget.value)}
>
  {#each ALGORITHMS as { name, label } (name)}
    <option value={name}>{say(label)}</option>
  {/each}
</select>
