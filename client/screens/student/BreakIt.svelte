<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Fault } from '../../../shared/model/fault';
  import type { NetworkView, StudentTable } from '../../../shared/protocol';
  import type { Scene } from '../../../shared/sim/scene';
  import KindChip from '../../components/KindChip.svelte';
  import { kindNamed } from '../../../shared/model/kinds';
  import Network from '../../components/network/Network.svelte';
  import { addressText, writtenOn } from '../../components/play/wording';
  import { Attempt } from '../../controls/attempt.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { BREAK_IT_WORDS } from '../../locales/student/break-it';
  import type { Send } from './commands';
  import Sabotage from './Sabotage.svelte';

  interface Props {
    algorithm: Algorithm;
    table: StudentTable;
    network: NetworkView;
    scene: Scene;
    send: Send;
  }

  let { algorithm, table, network, scene, send }: Props = $props();

  const words = $derived(say(BREAK_IT_WORDS));
  const { run, ending } = $derived(table);
  const won = $derived(ending?.outcome === 'split');
  const attempt = new Attempt();
  let picked = $state<number>();
  let offers = $state<HTMLElement>();

  async function deliver({ detail }: MouseEvent, input: number): Promise<void> {
    // The second tap of a double tap would land on whatever has moved up the list.
    if (detail > 1) return;
    await attempt.run(() => send({ type: 'deliver', run, input }));
    offers?.focus({ preventScroll: true });
  }

  function sabotage(fault: Fault): void {
    void attempt.run(() => send({ type: 'sabotage', run, fault }));
  }
</script>

{#if ending}
  <section class={['card stack', { won }]}>
    <h2>{won ? words.won : words.held}</h2>
    <p>{won ? words.wonNote : words.heldNote}</p>
    {#if table.mayPlayOn}
      <button onclick={() => attempt.run(() => send({ type: 'play-on', run, steps: 0 }))}>
        {words.again}
      </button>
    {/if}
  </section>
{:else}
  <p class="muted goal">{words.goal}</p>
{/if}

<div class="network">
  <Network
    {algorithm}
    {scene}
    selected={picked === undefined ? [] : [picked]}
    onpick={(id) => (picked = id)}
  />
</div>
<Problem failure={attempt.failure} />
{#if !won}
  <Sabotage {network} nodes={scene.nodes} bind:picked onfault={sabotage} />
{/if}

{#if !ending}
  <section class="stack offers" bind:this={offers} tabindex="-1" aria-label={words.deliver}>
    <h2>{words.deliver} <small class="muted">{words.tick(network.tick)}</small></h2>
    {#each network.offers as offer (offer.serial)}
      <button onclick={(tap) => deliver(tap, offer.serial)}>
        {#if offer.type === 'message'}
          {addressText(offer.from)} → P{offer.process}
          <KindChip
            kind={kindNamed(algorithm, offer.message.kind)}
            detail={writtenOn(algorithm, offer.message)}
          />
        {:else}
          P{offer.process}
          {words.own[offer.type]}
        {/if}
      </button>
    {/each}
  </section>
{/if}

<style>
  .won {
    background: var(--right-soft);
  }

  .goal {
    font-size: 0.875rem;
  }

  .network {
    height: 16rem;
  }

  .offers {
    --gap: 0.375rem;
  }

  .offers h2 {
    display: flex;
    justify-content: space-between;
    font-size: 1rem;
  }

  .offers button {
    justify-content: space-between;
  }
</style>
