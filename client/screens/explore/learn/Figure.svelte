<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import { finishWithBots } from '../../../../shared/referee/bots';
  import { startRun } from '../../../../shared/referee/run';
  import Player from '../../../components/replay/Player.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LEARN_WORDS } from '../../../locales/learn';
  import { exampleNamed } from '../watch/examples';
  import { scenarioLink } from '../watch/scenario-link';

  let { names }: { names: readonly string[] } = $props();

  let shown = $derived(names[0] ?? '');
  let position = $state(0);
  const { scenario } = $derived(exampleNamed(shown));
  const algorithm = $derived(algorithmNamed(scenario.algorithm));
  const run = $derived(finishWithBots(startRun(algorithm, scenario, 'guided')));
  const text = $derived(say(LEARN_WORDS));

  function show(name: string): void {
    shown = name;
    position = 0;
  }
</script>

<figure class="card stack">
  <Choice
    label={text.figures}
    options={names}
    nameOf={(name) => say(exampleNamed(name).title)}
    bind:value={() => shown, show}
  />
  <Player {run} bind:position />
  <figcaption class="muted">
    {say(algorithm.label)} · <a href={scenarioLink(scenario)}>{text.edit}</a>
  </figcaption>
</figure>

<style>
  figure {
    padding: clamp(0.5rem, 2vw, 1rem);
  }
</style>
