<!-- The replay that answers a question, open where the answer shows. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { replayRunFile } from '../../../shared/referee/run';
  import { soleTimeline } from '../../../shared/referee/timeline';
  import { outcomeOf } from '../../../shared/sim/result';
  import type { KeyedQuestion } from '../../../shared/teaching/questions/question';
  import Choice from '../../controls/Choice.svelte';
  import { say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';
  import Replay from '../replay/Replay.svelte';
  import { replyText } from './reply-text';

  let { algorithm, keyed }: { algorithm: Algorithm; keyed: KeyedQuestion } = $props();

  let chosen = $state(0);
  const words = $derived(say(ASKING_WORDS));
  const timelines = $derived(
    keyed.key.runs.map((file) => soleTimeline(replayRunFile(algorithm, file))),
  );
  const timeline = $derived(timelines[chosen] ?? timelines[0]);
  const slip = $derived(keyed.question.kind === 'mistake' ? timeline?.mistakes[0] : undefined);
  let position = $derived(slip ?? timeline?.rows.length ?? 0);
  const endings = $derived(timelines.map(({ table }) => outcomeOf(table.world)));
</script>

{#if timelines.length > 1}
  <Choice
    label={words.ending}
    options={[...timelines.keys()]}
    nameOf={(index) => replyText(algorithm, keyed.question, endings.slice(index, index + 1))}
    bind:value={chosen}
  />
{/if}
{#if timeline}<Replay {timeline} bind:position firstView="diagram" title={words.theRun} />{/if}
