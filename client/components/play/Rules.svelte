<!-- The rules as the class earned them in its story, if it had one, and the exact ones. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import Loaded from '../../controls/Loaded.svelte';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import RuleCard from './RuleCard.svelte';

  interface Props {
    algorithm: Algorithm;
    story?: string;
    /** The id of the rule in force. */
    lit?: string;
  }

  let { algorithm, story, lit }: Props = $props();
</script>

{#if story}
  <Loaded load={() => import('../story-text/EarnedRules.svelte')}>
    {#snippet children({ default: EarnedRules })}
      <EarnedRules {story} algorithm={algorithm.name} />
    {/snippet}
  </Loaded>
  <details>
    <summary>{say(PLAY_WORDS).exactRules}</summary>
    <RuleCard {algorithm} {lit} />
  </details>
{:else}
  <RuleCard {algorithm} {lit} />
{/if}

<style>
  summary {
    padding-block: 0.5rem;
    font-weight: 700;
    cursor: pointer;
  }
</style>
