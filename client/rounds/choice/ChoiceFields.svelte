<script lang="ts">
  import type { ChoiceRound } from '../../../shared/teaching/course/course';
  import { COURSE_LIMITS } from '../../../shared/teaching/course/course';
  import Choice from '../../controls/Choice.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';

  interface Props {
    round: ChoiceRound;
    /** An index into the choices. A poll has none. */
    right?: number;
    onchange: (round: ChoiceRound, right?: number) => void;
  }

  let { round, right, onchange }: Props = $props();

  const words = $derived(say(COURSE_WORDS));
  const { choices } = $derived(round);

  function retype(index: number, text: string): void {
    const retyped = choices.map((choice, place) => (place === index ? text : choice));
    onchange({ ...round, choices: retyped }, right);
  }

  function remove(index: number): void {
    const rest = { ...round, choices: choices.filter((_, place) => place !== index) };
    if (right === undefined || right === index) onchange(rest);
    else onchange(rest, right > index ? right - 1 : right);
  }
</script>

<TextField
  multiline
  label={words.fields.question}
  bind:value={() => round.question, (question) => onchange({ ...round, question }, right)}
/>
{#each choices as choice, index (index)}
  <div class="choice">
    <TextField
      label={words.choice(index + 1)}
      bind:value={() => choice, (text) => retype(index, text)}
    />
    {#if choices.length > 2}
      <button aria-label={words.removeChoice(index + 1)} onclick={() => remove(index)}>✕</button>
    {/if}
  </div>
{/each}
{#if choices.length < COURSE_LIMITS.choices}
  <div>
    <button class="small" onclick={() => onchange({ ...round, choices: [...choices, ''] }, right)}>
      {words.addChoice}
    </button>
  </div>
{/if}
<Choice
  dropdown
  label={words.rightChoice}
  options={[null, ...choices.keys()]}
  nameOf={(index) => (index === null ? words.poll : `${index + 1}. ${choices[index]}`)}
  value={right ?? null}
  onchange={(index) => onchange(round, index ?? undefined)}
/>

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.375rem;
    align-items: end;
  }
</style>
