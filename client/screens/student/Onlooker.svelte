<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { ProcessId } from '../../../shared/model/message';
  import type { StudentTable, WinnerGuess } from '../../../shared/protocol';
  import type { Scene } from '../../../shared/sim/scene';
  import Network from '../../components/network/Network.svelte';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import { ONLOOKER_WORDS } from '../../locales/student/onlooker';
  import type { Send } from './commands';
  import WinnerChoice from './WinnerChoice.svelte';

  interface Props {
    algorithm: Algorithm;
    table: StudentTable;
    scene: Scene | null;
    /** The student's process; a watcher has none. */
    crashed?: ProcessId;
    send: Send;
    pastime: Snippet;
  }

  let { algorithm, table, scene, crashed, send, pastime }: Props = $props();

  const words = $derived(say(ONLOOKER_WORDS));

  function guess(winner: WinnerGuess): void {
    void send({ type: 'guess-winner', run: table.run, winner });
  }
</script>

<section class="card stack">
  {#if crashed === undefined}
    <h2>{table.lesson ? say(table.lesson.title) : say(STUDENT_WORDS).ownScenario}</h2>
    {#if table.lesson?.briefing}<p dir="auto">{say(table.lesson.briefing)}</p>{/if}
    <p class="muted">{words.watchingNote}</p>
  {:else}
    <div class="stack" role="alert">
      <h2>{words.crashed}</h2>
      <p class="muted">{scene ? words.crashedOutside : words.crashedBlind}</p>
    </div>
    <WinnerChoice picked={table.guess} onpick={guess} />
  {/if}
</section>
{#if crashed !== undefined}<div>{@render pastime()}</div>{/if}
{#if scene}
  <div><Network {algorithm} {scene} highlight={crashed} /></div>
{/if}
<!-- A watcher came for the picture, so it stays in sight. -->
{#if crashed === undefined}<div>{@render pastime()}</div>{/if}
