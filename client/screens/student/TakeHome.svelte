<!-- The page to keep: each rule that the student slipped on, with their move and a way to practise. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { HomeworkView, Marked, OwnSlip, StudentView } from '../../../shared/protocol';
  import { answered } from '../../../shared/referee/marks';
  import Loaded from '../../controls/Loaded.svelte';
  import { loadAlgorithm } from '../../lib/algorithms';
  import { say } from '../../lib/language.svelte';
  import { replyTo } from '../../lib/reply';
  import { RESULT_WORDS } from '../../locales/student/result';
  import type { Send } from './commands';
  import { slipsInHomework } from './homework-slips';
  import { savePage } from './saved-page';
  import Slip from './Slip.svelte';

  let { view, send }: { view: StudentView | HomeworkView; send: Send } = $props();

  const words = $derived(say(RESULT_WORDS));
  const points = $derived(
    view.role === 'student' && view.screen.at === 'finale' ? view.screen.points : undefined,
  );
  let page = $state<HTMLElement>();

  async function load(): Promise<{
    total?: Marked;
    slips: { slip: OwnSlip; algorithm: Algorithm }[];
  }> {
    const { total, slips } =
      view.role === 'homework'
        ? { total: undefined, slips: await slipsInHomework(view, send) }
        : await replyTo(send({ type: 'take-home' }), 'takeHome');
    const withRules = slips.map(async (slip) => ({
      slip,
      algorithm: await loadAlgorithm(slip.algorithm, slip.rules),
    }));
    return { total, slips: await Promise.all(withRules) };
  }

  function save(): void {
    const title = `Ringleader · ${words.takeHome} · ${view.name}`;
    if (page) savePage(page, title, `ringleader-${view.code}.html`);
  }
</script>

<Loaded {load}>
  {#snippet children({ total, slips })}
    <div class="stack" bind:this={page}>
      {#if total}<header>
          <h2>
            {points?.outOf ? words.points(points.table, points.points, points.outOf) : words.thanks}
          </h2>
          {#if points?.outOf}<p class="muted"><small>{words.noMarks}</small></p>{/if}
          {#if answered(total) > 0}<p>{words.movesRight(total.right, answered(total))}</p>{/if}
        </header>{/if}
      {#each slips as { slip, algorithm } (slip)}
        <Slip {algorithm} {slip} code={view.code} />
      {:else}
        <p class="clean">
          {words.noSlips}
          <a href={new URL('explore/practise', document.baseURI).href} target="_blank">
            {words.practise}
          </a>
        </p>
      {/each}
    </div>
    <div class="dock stack"><button class="primary" onclick={save}>{words.save}</button></div>
  {/snippet}
</Loaded>

<style>
  header {
    padding: 0.9rem 0.75rem;
    border-radius: 1rem;
    background: var(--right-soft);
    text-align: center;
  }

  h2 {
    font-size: 1.3rem;
  }

  .clean {
    text-align: center;
  }

  .dock {
    position: sticky;
    bottom: 0;
    margin-block: auto -0.5rem;
    padding-block: 0.5rem;
    background: var(--paper);
  }
</style>
