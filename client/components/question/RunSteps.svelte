<!-- A run to look through for a mistake, with the set-up that says what was right. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { RunFile } from '../../../shared/model/run-file';
  import { replayRunFile } from '../../../shared/referee/run';
  import { describeSetUp, paragraphsOf } from '../../../shared/teaching/questions/set-up-text';
  import { language, say } from '../../lib/language.svelte';
  import StepPicker from '../replay/StepPicker.svelte';

  interface Props {
    algorithm: Algorithm;
    file: RunFile;
    from?: number;
    selected?: number;
    onpick(step: number): void;
  }

  let { algorithm, file, from, selected, onpick }: Props = $props();

  const run = $derived(replayRunFile(algorithm, file));
  const text = $derived(describeSetUp(algorithm, file.scenario, language()));
</script>

<p class="muted">{say(algorithm.label)}. {paragraphsOf(text).join(' ')}</p>
<StepPicker {run} {from} {selected} {onpick} />

<style>
  p {
    font-size: 0.8125em;
  }
</style>
