<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HomeworkRound, HomeworkView } from '../../../../shared/protocol';
  import { deadlineText, hasPassed, percentText } from '../../../components/homework/deadline';
  import { say } from '../../../lib/language.svelte';
  import { HOMEWORK_WORDS } from '../../../locales/homework/student';
  import { STUDENT_WORDS } from '../../../locales/student';
  import type { Send } from '../commands';
  import { reviewedElections } from '../homework-slips';
  import Page from '../Page.svelte';
  import PersonalLink from './PersonalLink.svelte';
  import RoundCard from './RoundCard.svelte';

  interface Props {
    view: HomeworkView;
    token?: string;
    note?: Snippet;
    cameFrom?: number;
    send: Send;
    onshow(attempt: string): void;
    ontakehome(): void;
  }

  let { view, token, note, cameFrom, send, onshow, ontakehome }: Props = $props();

  const isDone = ({ attempts }: HomeworkRound): boolean => attempts.some(({ over }) => over);

  const words = $derived(say(HOMEWORK_WORDS));
  const { due, score, heldUntil } = $derived(view);
  const toDo = $derived(view.rounds.filter(({ allowed }) => allowed > 0));
  const upNext = $derived(toDo.find((round) => !isDone(round)));
  const hasScore = $derived(toDo.some(({ share, attempts }) => share > 0 && attempts.length > 0));
</script>

<Page
  title={say(view.title)}
  subtitle={[words.homework, view.name, view.studentNumber].filter(Boolean).join(' · ')}
>
  <section class="card stack">
    {#if due !== null}
      <p><b>{words.due(deadlineText(due))}</b></p>
      {#if hasPassed(due)}<p class="warning">{words.overdue}</p>{/if}
    {/if}
    <div class="progress" aria-hidden="true">
      {#each toDo as round, index (index)}<span class={{ done: isDone(round) }}></span>{/each}
    </div>
    <p role="status">
      {words.done(toDo.filter(isDone).length, toDo.length)}
      {#if hasScore && score !== undefined}· <b>{words.score(percentText(score))}</b>{/if}
    </p>
    {#if hasScore && score === undefined && heldUntil}
      <small class="muted">{words.scoreHeld(deadlineText(heldUntil))}</small>
    {/if}
    {#if upNext}<small class="muted">{words.rules} {token ? words.saved : ''}</small>{/if}
    {#if token}<PersonalLink {view} {token} />{/if}
    {@render note?.()}
  </section>

  {#each view.rounds as round, index (index)}
    <RoundCard
      {round}
      number={index + 1}
      seats={view.seats}
      urged={round === upNext}
      focused={index + 1 === cameFrom}
      {send}
      {onshow}
    />
  {/each}
  <!-- Its links lead to the room's runs, which a package does not have. -->
  {#if token && reviewedElections(view).length > 0}
    <button class={{ primary: !upNext }} onclick={ontakehome}>{say(STUDENT_WORDS).myPage}</button>
  {/if}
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
