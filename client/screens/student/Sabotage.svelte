<script lang="ts">
  import type { ProcessId } from '../../../shared/model/message';
  import type { Fault } from '../../../shared/model/fault';
  import type { NetworkView } from '../../../shared/protocol';
  import type { SceneNode } from '../../../shared/sim/scene';
  import { say } from '../../lib/language.svelte';
  import { BREAK_IT_WORDS } from '../../locales/student/break-it';

  interface Props {
    network: NetworkView;
    nodes: SceneNode[];
    /** Also set by a tap on the drawing. */
    picked: ProcessId | undefined;
    onfault(fault: Fault): void;
  }

  let { network, nodes, picked = $bindable(), onfault }: Props = $props();

  const DELAYS = [1, 2, 3, 5, 10, 20];

  const words = $derived(say(BREAK_IT_WORDS));
  const target = $derived(nodes.find(({ id }) => id === picked) ?? nodes[0]);
  const receivers = $derived(nodes.filter((node) => node !== target).map(({ id }) => id));
  let wantedReceiver = $state<ProcessId>();
  const receiver = $derived(receivers.find((id) => id === wantedReceiver) ?? receivers[0]);
  let delay = $state(10);
</script>

{#snippet action(sort: keyof NetworkView['left'], fault: Fault, possible: boolean)}
  <button disabled={!possible || network.left[sort] === 0} onclick={() => onfault(fault)}>
    {words.actions[sort]}
    <small>{words.left(network.left[sort])}</small>
  </button>
{/snippet}

{#if target && receiver !== undefined}
  {const { id, down = false } = $derived(target)}
  <section class="card" aria-label={words.sabotage}>
    <label class="field">
      {words.process}
      <select bind:value={() => id, (chosen) => (picked = chosen)}>
        {#each nodes as node (node.id)}<option value={node.id}>P{node.id}</option>{/each}
      </select>
    </label>
    {#if down}
      {@render action('recover', { recover: id }, true)}
    {:else}
      {@render action('crash', { crash: id }, true)}
    {/if}
    {@render action('start', { start: id }, !down)}
    <label class="field">
      {words.linkTo}
      <select bind:value={() => receiver, (chosen) => (wantedReceiver = chosen)}>
        {#each receivers as other (other)}<option value={other}>P{other}</option>{/each}
      </select>
    </label>
    <label class="field">
      {words.delay}
      <select bind:value={delay}>
        {#each DELAYS as ticks (ticks)}<option value={ticks}>{ticks}</option>{/each}
      </select>
    </label>
    {@render action('slow', { slow: { from: id, to: receiver, delay } }, true)}
    {#each network.slowLinks as link, index (index)}
      <p class="muted">{words.slowed(`P${link.from} → P${link.to}`, link.delay)}</p>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 5rem 1fr 1.3fr;
    gap: 0.375rem;
    align-items: end;
    padding: 0.5rem;
    font-size: 0.875rem;
  }

  .field {
    gap: 0;
  }

  button {
    flex-direction: column;
    gap: 0;
    padding: 0.2rem;
  }

  small {
    font-weight: 400;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
