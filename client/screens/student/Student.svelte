<script lang="ts">
  import { normalizeCode } from '../../../shared/protocol/room-code';
  import { pathSegments } from '../../lib/address';
  import { adoptToken, knownStudents, tabToken } from '../../lib/identity';
  import { language, say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import CodeForm from './CodeForm.svelte';
  import type { EarlyForm } from './early-form';
  import { takeEarlyForm } from './early-form';
  import Forget from './Forget.svelte';
  import Page from './Page.svelte';
  import Room from './Room.svelte';

  const code = normalizeCode(pathSegments()[1] ?? '');
  const words = $derived(say(STUDENT_WORDS));

  /** An object, so that taking the same token again makes a new connection. */
  let visit = $state.raw(firstVisit());

  /** It has no token when the browser knows students of this room, and the tab is none of them yet. */
  function firstVisit(): { token?: string; early?: EarlyForm } {
    const early = takeEarlyForm();
    const token = tabToken(code);
    if (!code) return {};
    // A personal link. Left in the address bar, it would be passed on as the class's link.
    const linked = location.hash.slice(1);
    if (linked) {
      history.replaceState(history.state, '', location.pathname);
      return { token: adoptToken(code, linked) };
    }
    if (knownStudents(code).length > 0) return { token };
    // With storage blocked, a token in the tab's history is the only sign of having joined.
    if (history.state && token) return { token };
    return { token: adoptToken(code, token), early };
  }

  let known = $state.raw(knownStudents(code));

  function refresh(): void {
    known = knownStudents(code);
    if (known.length === 0) become();
  }

  function become(token?: string): void {
    visit = { token: adoptToken(code, token) };
  }
</script>

<svelte:window onhashchange={() => location.reload()} />

<div class="phone">
  {#if !code}
    <Page title={words.joinTitle} subtitle="Ringleader"><CodeForm {code} /></Page>
  {:else if visit.token}
    <!-- The room's texts come in the language that the phone connects with. -->
    {#key [visit, language()]}
      <Room {code} token={visit.token} early={visit.early} onbecome={become} />
    {/key}
  {:else}
    <Page title={words.welcomeBack} subtitle={words.room(code)}>
      <div class="card stack">
        {#each known as student (student.token)}
          <div class="known">
            <button class="primary" onclick={() => become(student.token)}>
              {words.continueAs(student.name)}
            </button>
            <Forget {student} onforgotten={refresh} />
          </div>
        {/each}
        <button onclick={() => become()}>{words.someoneElse}</button>
      </div>
    </Page>
  {/if}
</div>

<style>
  .known {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.25rem;
    overflow-wrap: anywhere;
  }
</style>
