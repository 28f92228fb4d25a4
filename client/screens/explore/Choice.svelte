<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly Value[];
    nameOf: (option: Value) => string;
    value: Value;
  }

  let { label, options, nameOf, value = $bindable() }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  {#each options as option (option)}
    <button
      type="button"
      class={['small', { primary: option === value }]}
      aria-pressed={option === value}
      onclick={() => (value = option)}
    >
      {nameOf(option)}
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 0.375rem;
  }
</style>
