<script lang="ts">
  import type { QuestionTally, RoundListing } from '../../../../shared/protocol';
  import Few from '../../../controls/Few.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';
  import { roundName } from './round-name';

  let { questions, rounds }: { questions: QuestionTally[]; rounds: RoundListing[] } = $props();

  const words = $derived(say(RESULTS_WORDS));
  const topics: Partial<Record<string, string>> = $derived(words.topics);
</script>

<Panel title={words.questions}>
  <Few items={questions} first={6}>
    {#snippet children(shown)}
      <ul class="lines">
        {#each shown as { round, topic, text, right, wrong, picks = [] } (`${round}/${topic}`)}
          {const listing = $derived(rounds[round - 1])}
          <li>
            <div>
              <b><bdi>{text ?? topics[topic]}</bdi></b>
              {#each picks as pick, index (index)}
                <p>
                  {pick.count}× <bdi>{pick.choice}</bdi>
                  {#if pick.right}<b role="img" aria-label={words.rightChoice}>✓</b>{/if}
                </p>
              {/each}
              <small class="muted">
                {listing && !text ? roundName(listing) : `${words.round} ${round}`}
              </small>
            </div>
            {#if topic === 'puzzle'}
              {words.solvedBy(right)}
            {:else if right + wrong > 0}
              {words.rightOf(right, right + wrong)}
            {/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </Few>
</Panel>
