<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';

  interface Props {
    label: string;
    ids: ProcessId[];
    nameOf: (id: ProcessId) => string;
    isOn: (id: ProcessId) => boolean;
    ontoggle: (id: ProcessId) => void;
  }

  let { label, ids, nameOf, isOn, ontoggle }: Props = $props();
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row">
    {#each ids as id (id)}
      <button
        type="button"
        role="checkbox"
        class={['small', { primary: isOn(id) }]}
        aria-label={nameOf(id)}
        aria-checked={isOn(id)}
        onclick={() => ontoggle(id)}
      >
        P{id}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  .row {
    gap: 0.25rem;
  }

  button {
    padding-inline: 0.5rem;
  }
</style>
