<script lang="ts" generics="Student extends { name: string; studentNumber?: string }">
  import type { Snippet } from 'svelte';
  import TextField from '../../../controls/TextField.svelte';
  import Few from '../../../controls/Few.svelte';
  import { locale, say } from '../../../lib/language.svelte';
  import { STUDENTS_WORDS } from '../../../locales/console-students';
  import { findStudents } from './search';

  let { students, children }: { students: Student[]; children: Snippet<[Student[]]> } = $props();

  const words = $derived(say(STUDENTS_WORDS));
  let typed = $state('');
  // Most views bring no new list, and this spares sorting it again.
  const everyone = $derived(students);
  const found = $derived(findStudents(everyone, typed, locale()));
</script>

<div class="search"><TextField label={words.find} bind:value={typed} /></div>
{#if found.length === 0}
  <p class="muted" role="status">{words.noMatch}</p>
{:else}
  <Few items={found} first={50} {children} />
{/if}

<style>
  .search {
    max-width: 24rem;
  }
</style>
