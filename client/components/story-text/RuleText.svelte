<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { RuleLine } from '../../../shared/model/story';
  import { say } from '../../lib/language.svelte';
  import StoryLine from './StoryLine.svelte';

  let { algorithm, line }: { algorithm: Algorithm; line: RuleLine } = $props();

  const text = $derived(say(line.text));
  const split = $derived(text.indexOf('?') + 1);
</script>

<b><StoryLine {algorithm} text={text.slice(0, split)} /></b>
<StoryLine {algorithm} text={text.slice(split)} />
