<script lang="ts">
  import { algorithmNamed } from '../../shared/algorithms';
  import Choice from '../controls/Choice.svelte';
  import { say } from '../lib/language.svelte';
  import { PLAN_WORDS } from '../locales/plan';

  interface Props {
    variants: readonly string[];
    value: string;
    onchange: (variant: string) => void;
  }

  let { variants, value, onchange }: Props = $props();
</script>

<div class="field">
  <Choice
    dropdown
    label={say(PLAN_WORDS).variant}
    options={variants}
    nameOf={(name) => say(algorithmNamed(name).label)}
    {value}
    {onchange}
  />
  <small class="muted">{say(algorithmNamed(value).summary)}</small>
</div>
