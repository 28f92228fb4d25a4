<!-- The rules that one of the lecture's stories earned. -->
<script lang="ts">
  import type { StoryChoice } from '../../../shared/protocol';
  import { storyNamed } from '../../../shared/teaching/stories';
  import EarnedRules from '../../components/story/EarnedRules.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Fitted from './Fitted.svelte';

  let { story, algorithm }: StoryChoice = $props();
</script>

<Fitted>
  <section>
    <div>
      <p class="muted">{say(PROJECTOR_WORDS).recap}</p>
      <h2>{say(storyNamed(story).title)}</h2>
    </div>
    <EarnedRules {story} {algorithm} />
  </section>
</Fitted>

<style>
  section {
    display: grid;
    gap: 0.7em;
    padding: 0 0.7em 1em;
    font-size: 1.1em;
  }

  h2 {
    font-size: 1.7em;
  }
</style>
