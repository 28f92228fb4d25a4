<script lang="ts" generics="Given extends Link & { delay?: number }">
  import type { Link } from '../../../shared/model/fault';
  import { LIMITS } from '../../../shared/model/limits';
  import type { Scenario } from '../../../shared/model/scenario';
  import NumberField from '../../controls/NumberField.svelte';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';
  import { linkFrom, receiversOf } from './edit-events';
  import ProcessPicker from './ProcessPicker.svelte';

  interface Props {
    scenario: Scenario;
    link: Given;
    onchange: (link: Given) => void;
  }

  let { scenario, link, onchange }: Props = $props();

  const words = $derived(say(SCENARIO_WORDS));
</script>

<ProcessPicker
  label={words.from}
  ids={scenario.processes}
  value={link.from}
  onchange={(from) => onchange({ ...link, ...linkFrom(scenario, from, link.to) })}
/>
<ProcessPicker
  label={words.to}
  ids={receiversOf(scenario, link.from)}
  value={link.to}
  onchange={(to) => onchange({ ...link, to })}
/>
{#if link.delay !== undefined}
  <NumberField
    label={words.linkDelay}
    max={LIMITS.ticks}
    value={link.delay}
    onchange={(delay) => onchange({ ...link, delay })}
  />
{/if}
