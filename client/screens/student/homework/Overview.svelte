<script lang="ts">
  import type { HomeworkView } from '../../../../shared/protocol';
  import { deadlineText, percentText } from '../../../components/homework/deadline';
  import CopyField from '../../../controls/CopyField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import Page from '../Page.svelte';
  import RoundCard from './RoundCard.svelte';
  import type { Send } from './send';

  interface Props {
    view: HomeworkView;
    token: string;
    send: Send;
    onshow(run: string): void;
  }

  let { view, token, send, onshow }: Props = $props();

  const words = $derived(say(HOMEWORK_WORDS));
  const link = $derived(new URL(`join/${view.code}#${token}`, document.baseURI).href);
  const done = $derived(view.rounds.filter(({ attempts }) => attempts.length > 0).length);
  const upNext = $derived(view.rounds.findIndex(({ attempts }) => attempts.length === 0));
</script>

<Page
  title={say(view.title)}
  subtitle={[words.homework, view.name, view.studentNumber].join(' · ')}
>
  <section class="card stack">
    <p><b>{words.due(deadlineText(view.due))}</b></p>
    {#if Date.now() > view.due}<p class="warning">{words.overdue}</p>{/if}
    <div class="progress" aria-hidden="true">
      {#each view.rounds as { attempts }, index (index)}
        <span class={{ done: attempts.length > 0 }}></span>
      {/each}
    </div>
    <p role="status">
      {words.done(done, view.rounds.length)}
      {#if done > 0 && view.score !== undefined}
        · <b>{words.score(percentText(view.score))}</b>
      {/if}
    </p>
  </section>

  <section class="card stack">
    <h2>{words.link}</h2>
    <small class="muted">{words.linkHelp}</small>
    <CopyField label={words.link} value={link} />
  </section>

  {#each view.rounds as round, index (index)}
    <RoundCard {round} number={index + 1} urged={index === upNext} {send} {onshow} />
  {/each}
  <small class="muted">{words.rules}</small>
</Page>

<style>
  section {
    --gap: 0.5rem;
  }

  .progress {
    display: flex;
    gap: 3px;
  }

  span {
    flex: 1;
    height: 0.5rem;
    border-radius: 0.25rem;
    background: var(--sunken);
  }

  .done {
    background: var(--right);
  }
</style>
