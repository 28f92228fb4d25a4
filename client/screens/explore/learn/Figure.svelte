<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import { finishWithBots } from '../../../../shared/referee/bots';
  import { startRun } from '../../../../shared/referee/run';
  import Player from '../../../components/replay/Player.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import { say } from '../../../lib/language.svelte';
  import { LEARN_WORDS } from '../../../locales/learn';
  import { PRESET_WORDS } from '../../../locales/presets';
  import type { PresetName } from '../watch/presets';
  import { ALL_PRESETS } from '../watch/presets';
  import { setupLink } from '../watch/setup-link';

  let { presets }: { presets: readonly [PresetName, ...PresetName[]] } = $props();

  let shown = $derived(presets[0]);
  let position = $state(0);
  const setup = $derived(ALL_PRESETS[shown]);
  const algorithm = $derived(algorithmNamed(setup.algorithm));
  const run = $derived(finishWithBots(startRun(algorithm, setup, 'guided')));
  const text = $derived(say(LEARN_WORDS));

  function show(name: PresetName): void {
    shown = name;
    position = 0;
  }
</script>

<figure class="card stack">
  <Choice
    label={text.figures}
    options={presets}
    nameOf={(name) => say(PRESET_WORDS)[name]}
    bind:value={() => shown, show}
  />
  <Player {run} bind:position />
  <figcaption class="muted">
    {say(algorithm.label)} · <a href={setupLink(setup)}>{text.edit}</a>
  </figcaption>
</figure>

<style>
  figure {
    padding: clamp(0.5rem, 2vw, 1rem);
  }
</style>
