<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import type { Scene } from '../../../shared/sim/scene';
  import { say } from '../../lib/language.svelte';
  import { ONLOOKER_WORDS } from '../../locales/student/onlooker';
  import Network from '../network/Network.svelte';

  interface Props {
    algorithm: Algorithm;
    scene?: Scene;
    /** The student's process; a watcher has none. */
    crashed?: ProcessId;
    briefing?: string;
  }

  let { algorithm, scene, crashed, briefing }: Props = $props();

  const words = $derived(say(ONLOOKER_WORDS));
</script>

<section class="card stack">
  {#if crashed === undefined}
    {#if briefing}<p class="written" dir="auto">{briefing}</p>{/if}
    <p class="muted">{words.watchingNote}</p>
  {:else}
    <div class="stack" role="alert">
      <h2>{words.crashed}</h2>
      <p class="muted">{scene ? words.crashedOutside : words.crashedBlind}</p>
    </div>
  {/if}
</section>
{#if scene}
  <div><Network {algorithm} {scene} highlight={crashed} /></div>
{/if}
