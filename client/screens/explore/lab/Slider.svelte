<script lang="ts">
  import type { Parameter } from '../../../../shared/lab/experiment';
  import { say } from '../../../lib/language.svelte';

  interface Props {
    parameter: Parameter;
    value: number;
    /** Called when the thumb is let go, and not all along the drag. */
    onchange: (value: number) => void;
  }

  let { parameter, value, onchange }: Props = $props();

  let dragged = $derived(value);
  const { label, min, max, step } = $derived(parameter);
</script>

<label>
  <span>{say(label)} <b aria-hidden="true">{dragged}</b></span>
  <input type="range" {min} {max} {step} bind:value={dragged} onchange={() => onchange(dragged)} />
</label>

<style>
  label {
    display: grid;
    flex: 1 1 11rem;
  }

  span {
    display: flex;
    gap: 0.75rem;
    align-items: end;
    justify-content: space-between;
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  input {
    min-height: 2rem;
  }
</style>
