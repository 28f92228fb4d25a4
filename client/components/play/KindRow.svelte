<script lang="ts">
  import type { MessageKind } from '../../../shared/model/kinds';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { colourOf, SYMBOLS } from '../kinds';

  interface Props {
    kinds: readonly MessageKind[];
    picked: string | undefined;
    onpick(kind: string): void;
  }

  let { kinds, picked, onpick }: Props = $props();
</script>

<div role="group" aria-label={say(PLAY_WORDS).kinds}>
  {#each kinds as kind (kind.name)}
    <button
      style:--kind={colourOf(kind)}
      aria-pressed={kind.name === picked}
      onclick={() => onpick(kind.name)}
    >
      <span aria-hidden="true">{SYMBOLS[kind.role]}</span>
      {say(kind.label)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }

  button {
    flex: 1 1 auto;
    gap: 0.25em;
    padding-inline: 0.4rem;
    border: 2px solid var(--kind);
    color: var(--kind);
    font-size: 0.9375rem;
    white-space: nowrap;
  }

  /* A fourth kind must not take a row to itself. */
  div:has(> :nth-child(4)) button {
    flex-basis: 40%;
    min-height: 2.25rem;
    padding-block: 0;
  }

  button[aria-pressed='true'] {
    background: var(--kind);
    box-shadow: none;
    color: var(--on-solid);
  }
</style>
