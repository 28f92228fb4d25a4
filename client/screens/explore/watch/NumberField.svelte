<script lang="ts">
  import { LIMITS } from '../../../../shared/model/limits';
  import { say } from '../../../lib/language.svelte';
  import { editorText } from '../../../locales/editor';

  interface Props {
    label: string;
    value: number;
    least?: number;
    most?: number;
    onchange: (value: number) => void;
  }

  let { label, value, least = 0, most = LIMITS.ticks, onchange }: Props = $props();
  let refused = $state(false);

  function commit(field: HTMLInputElement): void {
    refused = !field.validity.valid;
    if (refused) field.valueAsNumber = value;
    else onchange(field.valueAsNumber);
  }
</script>

<input
  type="number"
  required
  min={least}
  max={most}
  aria-label={label}
  {value}
  onchange={(event) => commit(event.currentTarget)}
/>
{#if refused}
  <p class="problem" role="alert">{say(editorText).wholeNumber(least, most)}</p>
{/if}

<style>
  p {
    grid-column: 1 / -1;
  }
</style>
