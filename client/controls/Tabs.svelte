<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly Tab[];
    nameOf: (tab: Tab) => string;
    current: Tab;
    children: Snippet;
  }

  let { label, tabs, nameOf, current = $bindable(), children }: Props = $props();

  const id = $props.id();

  /** For a button that leads to another tab, and so vanishes from under the keyboard's focus. */
  export function open(tab: Tab): void {
    current = tab;
    document.getElementById(`${id}-${tab}`)?.focus();
  }

  function moveByKey(event: KeyboardEvent): void {
    const at = tabs.indexOf(current);
    const targets = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 };
    const position = targets[event.key as keyof typeof targets] as number | undefined;
    if (position === undefined) return;
    event.preventDefault();
    open(tabs.at(position) ?? current);
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as tab (tab)}
    <button
      id="{id}-{tab}"
      role="tab"
      aria-selected={tab === current}
      aria-controls="{id}-panel"
      tabindex={tab === current ? 0 : -1}
      onclick={() => (current = tab)}
      onkeydown={moveByKey}
    >
      {nameOf(tab)}
    </button>
  {/each}
</div>
<div id="{id}-panel" class="stack" role="tabpanel" aria-labelledby="{id}-{current}">
  {@render children()}
</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }

  button {
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
  }

  button:hover,
  [aria-selected='true'] {
    color: var(--ink);
  }

  [aria-selected='true'] {
    box-shadow: inset 0 -3px var(--ink);
  }

  @media (max-width: 40rem) {
    [role='tablist'] {
      flex-wrap: nowrap;
      margin-inline: -0.75rem;
    }

    button {
      flex: 1;
      padding-inline: 0.2rem;
      font-size: 0.8rem;
    }
  }
</style>
