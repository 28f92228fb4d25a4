<script lang="ts">
  import { untrack } from 'svelte';
  import { HOMEWORK_LIMITS } from '../../../shared/protocol/homework';
  import { say } from '../../lib/language.svelte';
  import { SET_HOMEWORK_WORDS } from '../../locales/homework/set';
  import { deadlineText, hasPassed, localTime } from './deadline';

  /** `due` is null while the field holds no time that will do. */
  let { label, due = $bindable() }: { label: string; due: number | null } = $props();

  const id = $props.id();
  const latest = Date.now() + HOMEWORK_LIMITS.daysAhead * 86_400_000;
  const words = $derived(say(SET_HOMEWORK_WORDS));
  let typed = $state(untrack(() => (due === null ? '' : localTime(due))));
  let edited = $state(false);

  // The parent may put another time in.
  $effect.pre(() => {
    if (due !== null && due !== untrack(() => new Date(typed).getTime())) typed = localTime(due);
  });

  function type(text: string): void {
    typed = text;
    edited = true;
    const time = new Date(text).getTime();
    due = time > 0 && time <= latest ? time : null;
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    type="datetime-local"
    required
    max={localTime(latest)}
    aria-describedby="{id}-help"
    bind:value={() => typed, type}
  />
  <small id="{id}-help" class={due === null || (edited && hasPassed(due)) ? 'problem' : 'muted'}>
    {#if due === null}
      {words.noTime(HOMEWORK_LIMITS.daysAhead)}
    {:else}
      {deadlineText(due)}. {hasPassed(due) ? words.past : words.zones}
    {/if}
  </small>
</div>
