<script lang="ts">
  import type { RunId, RunListing } from '../../../../shared/protocol';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LIVE_WORDS } from '../../../locales/console-live';
  import { describeRun } from '../run-text';

  interface Props {
    runs: RunListing[];
    shown: RunId;
    onpick: (run: RunListing) => void;
  }

  let { runs, shown, onpick }: Props = $props();

  const words = $derived(say(LIVE_WORDS));
  const names = $derived(runs.map((run, index) => `${index + 1}. ${describeRun(run)}`));
  const position = $derived(runs.findIndex(({ run }) => run === shown));
</script>

{#if runs.length > 1}
  <Choice
    dropdown
    hideLabel
    label={words.run}
    options={[...runs.keys()]}
    nameOf={(index) => names[index] ?? ''}
    value={position}
    onchange={(index) => runs[index] && onpick(runs[index])}
  />
{/if}
