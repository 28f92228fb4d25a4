<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import { MODES } from '../../../../shared/model/run-file';
  import RuleCard from '../../../components/play/RuleCard.svelte';
  import VariantPicker from '../../../components/scenario/VariantPicker.svelte';
  import { say } from '../../../lib/language.svelte';
  import { PRACTISE_WORDS } from '../../../locales/practise';
  import type { PracticeOptions } from './practice';

  interface Props {
    options: PracticeOptions;
    onbegin: () => void;
    /** Given while there is a run to go back to. */
    onresume?: () => void;
  }

  let { options = $bindable(), onbegin, onresume }: Props = $props();
  const text = $derived(say(PRACTISE_WORDS));
</script>

{#snippet described({ name, help }: { name: string; help: string })}
  <span><strong>{name}</strong> <small class="muted">{help}</small></span>
{/snippet}

<div class="columns">
  <div class="stack">
    <h1>{text.title}</h1>
    <p class="muted">{text.lead}</p>
    <VariantPicker value={options.algorithm} onchange={(name) => (options.algorithm = name)} />
    <fieldset class="stack">
      <legend>{text.youPlay}</legend>
      {#each ['one', 'every'] as const as seats (seats)}
        <label class="check">
          <input type="radio" name="seats" value={seats} bind:group={options.seats} />
          {@render described(text.seats[seats])}
        </label>
      {/each}
    </fieldset>
    <fieldset class="stack">
      <legend>{text.mistakes}</legend>
      {#each MODES as mode (mode)}
        <label class="check">
          <input type="radio" name="mode" value={mode} bind:group={options.mode} />
          {@render described(text.modes[mode])}
        </label>
      {/each}
    </fieldset>
    <button class="primary" onclick={onbegin}>{text.begin}</button>
    {#if onresume}<button onclick={onresume}>{text.resume}</button>{/if}
  </div>
  <div class="card"><RuleCard algorithm={algorithmNamed(options.algorithm)} /></div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.5rem 2rem;
    align-items: start;
    width: 100%;
    max-width: 62rem;
    margin: 0.5rem auto;
  }

  fieldset {
    --gap: 0.375rem;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.25rem;
    padding: 0;
    font-weight: 600;
  }

  .check {
    padding: 0.5rem 0.75rem;
    border: 1.5px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }

  .check:has(:checked) {
    border-color: var(--ink);
  }

  small {
    display: block;
  }
</style>
