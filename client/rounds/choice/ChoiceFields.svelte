<script lang="ts">
  import type { ChoiceRound } from '../../../shared/teaching/rounds/choice';
  import { rightChoiceOf } from '../../../shared/teaching/rounds/choice';
  import { COURSE_LIMITS } from '../../../shared/teaching/rounds/limits';
  import Choice from '../../controls/Choice.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { say } from '../../lib/language.svelte';
  import { COURSE_WORDS } from '../../locales/course';
  import type { FieldsProps } from '../kind';
  import WeightField from '../WeightField.svelte';

  let { round, onchange }: FieldsProps<ChoiceRound> = $props();

  /** The index of the right choice. `open` is not decided yet, and makes the round invalid. */
  type Right = number | 'poll' | 'open';

  const words = $derived(say(COURSE_WORDS));
  const { choices, answer } = $derived(round);
  /** The answer's text can't say which choice is meant while two are equal or blank. */
  let picked = $state<Right>();
  let lostAnswer = $state(false);

  const right = $derived.by((): Right => {
    if (answer === undefined) return 'poll';
    if (typeof picked === 'number' && choices[picked] === answer) return picked;
    return (answer ? rightChoiceOf(round) : undefined) ?? 'open';
  });

  function change(texts: string[], next = right): void {
    const text = next === 'poll' ? undefined : next === 'open' ? '' : texts[next];
    picked = next;
    onchange({ ...round, choices: texts, answer: text });
  }

  function retype(index: number, text: string): void {
    change(choices.map((choice, place) => (place === index ? text : choice)));
  }

  function remove(index: number): void {
    const rest = choices.filter((_, place) => place !== index);
    lostAnswer ||= right === index;
    if (right === index) change(rest, 'open');
    else change(rest, typeof right === 'number' && right > index ? right - 1 : right);
  }

  function nameOf(option: Right): string {
    if (typeof option === 'number') return `${option + 1}. ${choices[option]}`;
    return option === 'poll' ? words.poll : words.pickAnswer;
  }
</script>

<TextField
  multiline
  label={words.fields.question}
  bind:value={() => round.question, (question) => onchange({ ...round, question })}
/>
{#each choices as choice, index (index)}
  <div class="choice">
    <TextField
      multiline={choice.includes('\n')}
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
    <button class="small" onclick={() => change([...choices, ''])}>{words.addChoice}</button>
  </div>
{/if}
<Choice
  dropdown
  label={words.fields.answer}
  options={[...(right === 'open' ? [right] : []), ...choices.keys(), 'poll'] satisfies Right[]}
  {nameOf}
  value={right}
  onchange={(option) => change(choices, option)}
/>
{#if lostAnswer && right === 'open'}<p class="warning" role="status">{words.lostAnswer}</p>{/if}
{#if right !== 'poll'}<WeightField {round} {onchange} />{/if}

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.375rem;
    align-items: end;
  }
</style>
