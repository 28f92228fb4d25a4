<script lang="ts">
  import { LIMITS } from '../../../../shared/model/limits';
  import { say } from '../../../lib/language.svelte';
  import { EDITOR_WORDS } from '../../../locales/editor';

  interface Props {
    label: string;
    value: number;
    least?: number;
    most?: number;
    onchange: (value: number) => void;
  }

  let { label, value, least = 0, most = LIMITS.ticks, onchange }: Props = $props();
  /** The value that was kept. The message goes when the value changes. */
  let kept = $state<number>();

  function commit(field: HTMLInputElement): void {
    kept = field.validity.valid ? undefined : value;
    if (kept === undefined) onchange(field.valueAsNumber);
    else field.valueAsNumber = kept;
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
{#if kept === value}
  <p class="problem" role="alert">{say(EDITOR_WORDS).wholeNumber(least, most)}</p>
{/if}

<style>
  p {
    grid-column: 1 / -1;
  }
</style>
