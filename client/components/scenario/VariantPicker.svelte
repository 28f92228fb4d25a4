<script lang="ts">
  import { ALGORITHM_NAMES, algorithmNamed } from '../../../shared/algorithms';
  import Choice from '../../controls/Choice.svelte';
  import { say } from '../../lib/language.svelte';
  import { SCENARIO_WORDS } from '../../locales/scenario';

  interface Props {
    value: string;
    hideLabel?: boolean;
    onchange: (name: string) => void;
  }

  let { value, hideLabel, onchange }: Props = $props();
</script>

<Choice
  dropdown
  label={say(SCENARIO_WORDS).algorithm}
  options={ALGORITHM_NAMES}
  nameOf={(name) => say(algorithmNamed(name).label)}
  {hideLabel}
  {value}
  {onchange}
/>
