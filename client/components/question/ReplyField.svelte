<!-- The control in which a reply is put together, before it is sent. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { LIMITS } from '../../../shared/model/limits';
  import type { Outcome } from '../../../shared/sim/result';
  import type { Question, Reply } from '../../../shared/teaching/questions/question';
  import {
    MISHAPS,
    OUTCOME_CHOICES,
    outcomesOffered,
  } from '../../../shared/teaching/questions/question';
  import Loaded from '../../controls/Loaded.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import { say } from '../../lib/language.svelte';
  import { ASKING_WORDS } from '../../locales/question';
  import { replyText } from './reply-text';

  interface Props {
    algorithm?: Algorithm;
    question: Question;
    /** Undefined while it is incomplete. */
    reply: Reply | undefined;
  }

  let { algorithm, question, reply = $bindable() }: Props = $props();

  const words = $derived(say(ASKING_WORDS));
  const number = $derived(typeof reply === 'number' ? reply : undefined);
  const ticked = $derived(Array.isArray(reply) ? reply : []);
  const candidates = $derived.by(() => {
    if (question.kind === 'winner') return question.scenario.processes;
    return question.kind === 'recall' && question.about === 'winner' && question.processes;
  });
  const choices = $derived.by((): readonly Reply[] | undefined => {
    if (question.kind === 'choice') return [...question.choices.keys()];
    if (question.kind !== 'recall') return undefined;
    return { outcome: OUTCOME_CHOICES, mishap: MISHAPS }[question.about as string];
  });

  function toggle(outcome: Outcome): void {
    const now = OUTCOME_CHOICES.filter((other) => ticked.includes(other) !== (other === outcome));
    reply = now.length > 0 ? now : undefined;
  }
</script>

{#snippet option(value: Reply)}
  <button type="button" aria-pressed={reply === value} onclick={() => (reply = value)}>
    <bdi class="written">{replyText(algorithm, question, value)}</bdi>
  </button>
{/snippet}

{#if candidates}
  <div class="row processes">
    {#each [...candidates, null] as id (id)}{@render option(id)}{/each}
  </div>
{:else if choices}
  <div class="stack choices">
    {#each choices as choice (choice)}{@render option(choice)}{/each}
  </div>
{:else if question.kind === 'outcomes'}
  <div class="stack">
    {#each outcomesOffered(question) as outcome (outcome)}
      <label class="check">
        <input
          type="checkbox"
          checked={ticked.includes(outcome)}
          onchange={() => toggle(outcome)}
        />
        {replyText(algorithm, question, [outcome])}
      </label>
    {/each}
  </div>
{:else if question.kind === 'mistake'}
  {const { run, from } = $derived(question)}
  <Loaded load={() => import('./RunSteps.svelte')}>
    {#snippet children({ default: RunSteps })}
      {#if algorithm}
        <RunSteps
          {algorithm}
          file={run}
          {from}
          selected={number}
          onpick={(step) => (reply = step)}
        />
      {/if}
    {/snippet}
  </Loaded>
  {@render option(null)}
{:else}
  <NumberField
    label={words.number}
    max={LIMITS.messagesInRun}
    bind:value={() => number ?? null, (typed) => (reply = typed ?? undefined)}
  />
{/if}

<style>
  .row,
  .stack {
    gap: 0.375rem;
  }

  .processes button {
    flex: 1 0 auto;
    min-width: 2.9rem;
    padding-inline: 0.4rem;
  }

  .choices button {
    justify-content: start;
    overflow-wrap: anywhere;
    text-align: left;
  }

  button[aria-pressed='true'] {
    background: var(--attention);
  }
</style>
