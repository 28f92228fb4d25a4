<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { Mode } from '../../../shared/model/run-file';
  import type { Knowledge } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import { phraseText } from './wording';

  let {
    algorithm,
    mode,
    memory,
  }: { algorithm: Algorithm; mode: Mode; memory: Knowledge['memory'] } = $props();

  const facts = $derived.by(() => {
    const words = say(PLAY_WORDS);
    if (!memory) return [words.withheld];
    const facts = memory.states.map((state) => phraseText(algorithm, state));
    if (memory.timerSet && !algorithm.pulse) facts.push(words.timer);
    facts.push(...(memory.facts ?? []).map((fact) => phraseText(algorithm, ...fact)));
    return mode === 'consequences' ? [...facts, words.withheld] : facts;
  });
</script>

<p class="muted">
  <span>{facts.join(' · ')}</span>
  <span>{say(algorithm.label)}</span>
</p>

<style>
  p {
    display: flex;
    gap: 0.75rem;
    justify-content: space-between;
    font-size: var(--small-print, 0.8125rem);
  }

  /* The memory comes first: the variant's name, which the rule card repeats, gives way. */
  span:last-child {
    flex: 1;
    overflow: hidden;
    text-align: right;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
