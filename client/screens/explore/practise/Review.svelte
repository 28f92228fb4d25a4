<script lang="ts">
  import { answered } from '../../../../shared/referee/marks';
  import type { Run } from '../../../../shared/referee/run';
  import { toRunFile } from '../../../../shared/referee/run';
  import Debrief from '../../../components/replay/Debrief.svelte';
  import { say } from '../../../lib/language.svelte';
  import { PRACTISE_WORDS } from '../../../locales/practise';
  import { takeFocus } from '../focus';
  import type { Practice } from './practice';
  import { scoreOf } from './practice';

  interface Props {
    practice: Practice;
    run: Run;
    onagain: () => void;
    onoptions: () => void;
    onplayon: (steps: number) => void;
  }

  let { practice, run, onagain, onoptions, onplayon }: Props = $props();

  const { algorithm } = $derived(run.world);
  const score = $derived(scoreOf(practice));
  const text = $derived(say(PRACTISE_WORDS));
</script>

<div class="row top">
  <div>
    <h1 {@attach takeFocus}>{text.over}</h1>
    <p>
      {#if answered(score.marks) > 0}{text.score(score.marks.right, answered(score.marks))}{/if}
      {#if score.leftToBots > 0}{text.leftToBots(score.leftToBots)}{/if}
    </p>
  </div>
  <div class="row">
    <button class="primary small" onclick={onagain}>{text.again}</button>
    <button class="small" onclick={onoptions}>{text.options}</button>
  </div>
</div>

<Debrief {algorithm} file={toRunFile(run)} you={practice.seat} {onplayon} />

{#if score.toRevise.length > 0}
  <section class="card stack">
    <h2>{text.toRevise}</h2>
    {#each score.toRevise.flatMap((id) => algorithm.rules[id] ?? []) as rule (rule)}
      <p><strong>{say(rule.when)}:</strong> {say(rule.then)}</p>
    {/each}
  </section>
{/if}

<style>
  .top {
    justify-content: space-between;
  }

  h1 {
    font-size: 1.5rem;
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
