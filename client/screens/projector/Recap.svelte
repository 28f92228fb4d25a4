<!-- The rules that one of the lecture's stories earned. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { ToldStory } from '../../../shared/protocol';
  import EarnedRules from '../../components/story-text/EarnedRules.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Fitted from './Fitted.svelte';

  let { story, algorithm }: ToldStory = $props();
</script>

<Fitted>
  <section>
    <h2>{say(PROJECTOR_WORDS).recap(say(algorithmNamed(algorithm).label))}</h2>
    <EarnedRules {story} {algorithm} />
  </section>
</Fitted>

<style>
  section {
    display: grid;
    gap: 0.4em;
    padding-bottom: 0.5em;
  }

  h2 {
    font-size: 1.6em;
  }
</style>
