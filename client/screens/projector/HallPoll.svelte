<!-- A question before the hall: what it is about on the left, and what the hall says on the right. -->
<script lang="ts">
  import { algorithmNamed } from '../../../shared/algorithms';
  import type { HallPoll, ProjectorView } from '../../../shared/protocol';
  import type { Question } from '../../../shared/teaching/questions/question';
  import { algorithmIn } from '../../../shared/teaching/questions/question';
  import { titleOf } from '../../../shared/teaching/questions/question-text';
  import Bars from '../../components/poll/Bars.svelte';
  import Evidence from '../../components/poll/Evidence.svelte';
  import PollButtons from '../../components/poll/PollButtons.svelte';
  import QrCode from '../../components/room/QrCode.svelte';
  import { language, say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { POLL_WORDS } from '../../locales/poll';
  import Fitted from './Fitted.svelte';
  import { remote } from './remote.svelte';
  import Toolbar from './Toolbar.svelte';

  let { view, poll }: { view: ProjectorView; poll: HallPoll } = $props();

  /** Past so many characters a teacher's text is set smaller. */
  const LONG_TEXT = 100;

  const words = $derived(say(POLL_WORDS));
  const { kind, stage, questions, index } = $derived(poll);
  const question = $derived(questions[index] as Question);
  const name = $derived(algorithmIn(question));
  const algorithm = $derived(name === undefined ? undefined : algorithmNamed(name, poll.rules));
  const isPredicting = $derived(kind === 'prediction' && stage === 'voting');
  const title = $derived(isPredicting ? words.titles.prediction : titleOf(question, language()));
  const choices = $derived(question.kind === 'choice' ? question.choices : []);
  const isCrowded = $derived(choices.length > 4 || choices.join('').length > 2 * LONG_TEXT);
</script>

{#snippet count(answered = 0)}
  <div class="count">
    <progress value={answered} max={Math.max(1, view.joined)} aria-hidden="true"></progress>
    <p class="muted">{words.answered(answered, view.joined)}</p>
  </div>
{/snippet}

<section aria-label={words.titles[kind]}>
  <h2 dir="auto" class={{ long: title.length > LONG_TEXT }}>{title}</h2>
  <div class={['parts', { isCrowded, alone: !algorithm }]}>
    {#if algorithm}<div class="evidence"><Evidence {algorithm} {question} {poll} /></div>{/if}
    <Fitted>
      <div class="replies">
        {#if isPredicting}
          {#each questions as asked, at (at)}
            <div>
              <h3>{titleOf(asked, language())}</h3>
              {#if questions.length <= 3}{@render count(poll.answered[at])}{/if}
            </div>
          {/each}
          {#if questions.length > 3}{@render count(Math.min(...poll.answered))}{/if}
          {#if !view.locked && questions.length <= 3}
            <div class="qr"><QrCode link={view.joinUrl} label={say(PROGRESS_WORDS).qrCode} /></div>
            <p class="link">{view.joinUrl.replace(/^https?:\/\//, '')}</p>
          {/if}
        {:else}
          {#if stage === 'voting'}
            {#each choices as choice, at (at)}<p class="card" dir="auto">{choice}</p>{/each}
            <p class="call">{poll.isRevote ? words.discuss : words.onYourPhone}</p>
          {:else}
            <Bars {algorithm} {question} {poll} />
          {/if}
          {@render count(poll.answered[index])}
        {/if}
      </div>
    </Fitted>
  </div>
  <Toolbar>
    {#if remote.view}<PollButtons view={remote.view} send={remote.send} />{/if}
  </Toolbar>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
    padding-bottom: 1em;
  }

  h2 {
    font-size: 1.6em;
    overflow-wrap: anywhere;
  }

  h2.long {
    font-size: 0.9em;
  }

  h3 {
    font-size: 1em;
  }

  .parts {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: 1em;
  }

  .alone {
    grid-template-columns: minmax(0, 1fr);
  }

  .evidence {
    --picture-height: 22em;
    --aside-size: 1em;
    --small-print: 1em;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    justify-content: center;
    font-size: 0.8em;
  }

  /* A picture's captions are smaller than its text. */
  .evidence :global(.canvas) {
    font-size: 1.25em;
  }

  .replies {
    display: grid;
    gap: 0.6em;
    font-size: 0.85em;
  }

  .alone .replies {
    font-size: 1.15em;
  }

  .alone.isCrowded .replies {
    gap: 0.3em;
    font-size: 0.8em;
  }

  .card {
    padding: 0.3em 0.7em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .call {
    padding: 0.5em 0.7em;
    border-radius: 0.5em;
    background: var(--attention-soft);
    font-size: 1.2em;
    font-weight: 700;
  }

  progress {
    display: block;
    width: 100%;
    height: 0.6em;
    accent-color: var(--announce);
  }

  .qr {
    width: 9em;
    margin-inline: auto;
  }

  .link {
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
