<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import type { RuleRecord } from '../../../../shared/protocol';
  import { situationOf } from '../../../components/room/room-text';
  import { say } from '../../../lib/language.svelte';
  import { RESULTS_WORDS } from '../../../locales/console-students';
  import Scores from './Scores.svelte';
  import { totalsByRule } from '../totals';

  let { records }: { records: RuleRecord[] } = $props();

  const words = $derived(say(RESULTS_WORDS));
</script>

<Scores label={words.byRule} heading={words.rule} rows={totalsByRule(records)}>
  {#snippet name(record)}
    {situationOf(record)}
    <small class="muted">{say(algorithmNamed(record.algorithm).label)}</small>
  {/snippet}
</Scores>
