<script lang="ts">
  import { untrack } from 'svelte';
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { ElectionRound } from '../../../shared/teaching/rounds/election/round';
  import { detailsOf } from '../../../shared/teaching/rounds/election/details';
  import { Background } from '../../lib/background.svelte';
  import { say } from '../../lib/language.svelte';
  import { CONTROL_WORDS } from '../../locales/controls';
  import { COURSE_WORDS } from '../../locales/course';
  import { EXPLORE_WORDS } from '../../locales/explore';
  import { WORKSHEET_DIALOG_WORDS } from '../../locales/worksheet';
  import SetUp from '../../components/question/SetUp.svelte';
  import type { Preview, PreviewRequest } from './preview';
  import PreviewedQuestion from './PreviewedQuestion.svelte';

  let { round }: { round: ElectionRound } = $props();

  const task = new Background<PreviewRequest, never, Preview>(
    () => new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' }),
  );
  const words = $derived(say(COURSE_WORDS));
  const details = $derived(detailsOf(round));
  let index = $state(0);
  // The last set-up stays while the next is worked out, so that the page does not jump.
  let scenario = $state.raw<Preview['scenario']>();

  // As text, so that typing a briefing does not work the answers out again.
  const subject = $derived(
    JSON.stringify({ ...round, title: '', briefing: '', discuss: '', modelAnswer: '', weight: 1 }),
  );

  function workOut(): void {
    const request = { round: JSON.parse(subject) as ElectionRound, index };
    untrack(() => task.start(request));
  }

  $effect(workOut);
  $effect.pre(() => {
    if (task.status !== 'running') scenario = task.result?.scenario;
  });
</script>

{#if round.briefing}<p class="written" dir="auto">{round.briefing}</p>{/if}
{#if scenario}<SetUp algorithm={algorithmNamed(scenario.algorithm)} {scenario} />{/if}
{#if details.vary}
  <div class="row">
    <button class="small" onclick={() => index++}>{words.anotherDraw}</button>
    <small class="muted" role="status">{words.draw(index + 1)}</small>
  </div>
{/if}
{#if details.traitor}<p class="muted">{words.traitorHelp}</p>{/if}

{#if task.result}
  {#each task.result.questions as wanted (wanted.kind)}
    <PreviewedQuestion {wanted} shown={task.result.scenario} />
  {/each}
  {#if task.result.isAskedAfter}<p class="muted">{words.secret}</p>{/if}
{:else if task.status === 'failed'}
  <p class="problem" role="alert">{say(EXPLORE_WORDS).failed}</p>
  <div><button class="small" onclick={workOut}>{say(CONTROL_WORDS).tryAgain}</button></div>
{:else}
  <p class="muted">{say(WORKSHEET_DIALOG_WORDS).working}</p>
{/if}
