<script lang="ts">
  import { untrack } from 'svelte';
  import { withAsciiDigits } from '../../shared/model/digits';
  import { locale, say } from '../lib/language.svelte';
  import { CONTROL_WORDS } from '../locales/controls';
  import type { Save } from './setting.svelte';

  /**
   * In a form, bind `value`: it is null, and the form is held back, while the text is no such number.
   * Elsewhere give `onchange`, which gets each good number when the field is left.
   */
  interface Props {
    label: string;
    value: number | null;
    min?: number;
    max: number;
    decimal?: boolean;
    optional?: boolean;
    help?: string;
    /** Leaves the bare field, to be a cell of its parent's grid. */
    hideLabel?: boolean;
    onchange?: Save<number>;
  }

  let {
    label,
    value = $bindable(),
    min = 0,
    max,
    decimal = false,
    optional = false,
    help,
    hideLabel = false,
    onchange,
  }: Props = $props();

  const id = $props.id();
  let typed = $state('');
  let complaining = $state(false);

  const saved = $derived(value);
  const number = $derived(read(typed));
  const wrong = $derived(number === null && !(optional && typed.trim() === ''));
  const complaint = $derived(say(CONTROL_WORDS).between(written(min), written(max), !decimal));

  function written(amount: number | null): string {
    return amount?.toLocaleString(locale(), { useGrouping: false }) ?? '';
  }

  /** The browser's own number field would read "0,5" as 5 when its language is English. */
  function read(text: string): number | null {
    const plain = withAsciiDigits(text.normalize('NFKC')).trim().replace(',', '.');
    const amount = (decimal ? /^-?\d*\.?\d+$/ : /^-?\d+$/).test(plain) ? Number(plain) : NaN;
    return amount >= min && amount <= max ? amount : null;
  }

  function type(text: string): void {
    typed = text;
    complaining = false;
    if (!onchange) value = number;
  }

  async function commit(): Promise<void> {
    complaining = wrong;
    if (number !== null && (await onchange?.(number)) === false) typed = written(saved);
  }

  function stepByKey(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    type(written(Math.min(max, Math.max(min, number === null ? min : number + step))));
    void commit();
  }

  $effect.pre(() => {
    if (saved === untrack(() => number)) return;
    typed = untrack(() => written(saved));
    complaining = false;
  });
</script>

<div class={hideLabel ? 'bare' : 'field'}>
  {#if !hideLabel}<label for={id}>{label}</label>{/if}
  <input
    {id}
    role="spinbutton"
    inputmode={decimal ? 'decimal' : 'numeric'}
    autocomplete="off"
    aria-label={hideLabel ? label : undefined}
    aria-valuemin={min}
    aria-valuemax={max}
    aria-valuenow={number}
    aria-invalid={complaining}
    aria-describedby={help && `${id}-help`}
    bind:value={() => typed, type}
    onchange={commit}
    onkeydown={stepByKey}
    {@attach (input) => input.setCustomValidity(wrong ? complaint : '')}
  />
  {#if complaining}<p class="problem" role="alert">{complaint}</p>{/if}
  {#if help}<small id="{id}-help" class="muted">{help}</small>{/if}
</div>

<style>
  .bare {
    display: contents;
  }

  .field input {
    max-width: 10rem;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
