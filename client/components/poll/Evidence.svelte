<!-- What a question is about and, once it is revealed, the run that answers it. -->
<script lang="ts">
  import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
  import { soleTrack } from '../../../shared/drawing/track';
  import type { RunFile } from '../../../shared/model/run-file';
  import type { HallQuestion } from '../../../shared/protocol';
  import { replayRunFile } from '../../../shared/referee/run';
  import { resultOf } from '../../../shared/sim/result';
  import { describeSetUp } from '../../../shared/teaching/questions/set-up-text';
  import { language, say } from '../../lib/language.svelte';
  import KindChip from '../KindChip.svelte';
  import SetUp from '../question/SetUp.svelte';
  import Situation from '../question/Situation.svelte';
  import DiagramKey from '../replay/DiagramKey.svelte';
  import NextStepDiagram from '../replay/NextStepDiagram.svelte';
  import WholeRun from '../replay/WholeRun.svelte';
  import { algorithmOf } from './algorithm-of';

  let { poll }: { poll: HallQuestion & { past?: RunFile } } = $props();

  const { question } = $derived(poll);
  const algorithm = $derived(algorithmOf(poll));
  const file = $derived(poll.key?.runs[0] ?? poll.past);
  const run = $derived(algorithm && file && replayRunFile(algorithm, file));
  const rule = $derived(algorithm?.rules[poll.key?.rule ?? '']);
  const asked = $derived(question.kind === 'next' ? question.knowledge : undefined);
  const slip = $derived(question.kind === 'mistake' ? poll.key?.right[0] : undefined);
  const setUp = $derived(question.kind === 'mistake' ? question.run : question);
</script>

{#if algorithm && run && poll.key}
  <div class="picture">
    <WholeRun {run} position={typeof slip === 'number' ? slip + 1 : rule && run.records.length} />
  </div>
  <div class="key"><DiagramKey diagrams={[spaceTimeOf(soleTrack(run))]} /></div>
  <p class="kinds">
    {#each algorithm.kinds as kind (kind.name)}
      {const sent = $derived(resultOf(run.world).messages[kind.name])}
      {#if sent}<span><KindChip {kind} /> <b>×{sent}</b></span>{/if}
    {/each}
  </p>
  {#if rule}
    <p class="card"><b>{say(rule.when)}.</b> {say(rule.then)}</p>
  {:else}
    {const { story, untimed } = $derived(describeSetUp(algorithm, run.world.scenario, language()))}
    <p>{(question.kind === 'ticks' ? story : untimed).join(' ')}</p>
  {/if}
{:else if algorithm && asked}
  {#if run && asked.inputs[0]}
    <div class="picture">
      <NextStepDiagram {run} next={{ process: asked.id, serial: asked.inputs[0].serial }} />
    </div>
  {/if}
  <Situation {algorithm} knowledge={asked} />
{:else if algorithm && 'scenario' in setUp}
  <SetUp {algorithm} scenario={setUp.scenario} />
{/if}

<style>
  .picture {
    --picture-height: 100%;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .key {
    font-size: var(--key-size, 0.85em);
  }

  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 1.2em;
    justify-content: center;
  }

  .card {
    padding: 0.5em 0.75em;
  }
</style>
