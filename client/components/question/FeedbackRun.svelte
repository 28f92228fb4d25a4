<!-- The run that answers a question: whole at first, and step by step on request. -->
<script lang="ts">
  import { heightFor } from '../../../shared/drawing/diagram/frame';
  import { legendOfKinds } from '../../../shared/drawing/diagram/legend';
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import { soleTrack } from '../../../shared/drawing/track';
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { narrate } from '../../../shared/referee/narration';
  import { replayRunFile } from '../../../shared/referee/run';
  import { soleTimeline } from '../../../shared/referee/timeline';
  import { outcomeOf } from '../../../shared/sim/result';
  import type { KeyedQuestion } from '../../../shared/teaching/questions/question';
  import Choice from '../../controls/Choice.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';
  import Explanation from '../replay/Explanation.svelte';
  import Legend from '../replay/Legend.svelte';
  import Replay from '../replay/Replay.svelte';
  import SavePictures from '../replay/SavePictures.svelte';
  import WholeRun from '../replay/WholeRun.svelte';
  import { replyText } from './reply-text';

  let { algorithm, keyed }: { algorithm: Algorithm; keyed: KeyedQuestion } = $props();

  let chosen = $state(0);
  let stepping = $state(false);
  const words = $derived(say(ASKING_WORDS));
  const timelines = $derived(
    keyed.key.runs.map((file) => soleTimeline(replayRunFile(algorithm, file))),
  );
  const timeline = $derived(timelines[chosen] ?? timelines[0]);
  /** The step that the question was about, if it was about one. */
  const asked = $derived.by(() => {
    if (keyed.question.kind === 'mistake') return timeline?.mistakes[0];
    return keyed.question.kind === 'next' ? timeline?.rows.length : undefined;
  });
  let position = $derived(asked ?? 0);
  const outcomes = $derived(timelines.map(({ table }) => outcomeOf(table.world)));
</script>

{#if timelines.length > 1}
  <Choice
    label={words.ending}
    options={[...timelines.keys()]}
    nameOf={(index) => replyText(algorithm, keyed.question, outcomes.slice(index, index + 1))}
    bind:value={chosen}
  />
{/if}
{#if timeline}
  <button class="small" aria-pressed={stepping} onclick={() => (stepping = !stepping)}>
    {words.stepByStep}
  </button>
  {#if stepping}
    <Replay {timeline} bind:position firstView="diagram" title={words.theRun} />
    <div class="row"><SavePictures {timeline} {position} firstView="diagram" /></div>
  {:else}
    {const diagram = $derived(spaceTimeOf(soleTrack(timeline.table)))}
    <div style:height="{heightFor(diagram, 40) / 16}em">
      <WholeRun run={timeline.table} position={asked} />
    </div>
    <Legend diagrams={[diagram]} first={legendOfKinds(algorithm, language())} />
    {#if asked}
      <Explanation {algorithm} narration={narrate(timeline, asked, language())} hushed />
    {/if}
  {/if}
{/if}

<style>
  button {
    justify-self: end;
  }
</style>
