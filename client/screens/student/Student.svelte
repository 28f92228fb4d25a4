<script lang="ts">
  import { normalizeCode } from '../../../shared/protocol/room-code';
  import { pathSegments } from '../../lib/address';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import CodeForm from './CodeForm.svelte';
  import { adoptToken, knownStudents, tabToken } from './identity';
  import Page from './Page.svelte';
  import Room from './Room.svelte';

  const code = normalizeCode(pathSegments()[1] ?? '');
  const words = $derived(say(STUDENT_WORDS));

  // An object, so that taking the same token again makes a new connection.
  let visit = $state.raw({ token: tabToken(code) });

  function become(token?: string): void {
    visit = { token: adoptToken(code, token) };
  }
</script>

<div class="phone">
  {#if !code}
    <Page title={words.joinTitle} subtitle="Ringleader"><CodeForm {code} /></Page>
  {:else if visit.token}
    {#key visit}
      <Room {code} token={visit.token} onbecome={become} />
    {/key}
  {:else}
    <Page title={words.welcomeBack} subtitle={words.room(code)}>
      <div class="card stack">
        {#each knownStudents(code) as { token, name } (token)}
          <button class="primary" onclick={() => become(token)}>{words.continueAs(name)}</button>
        {/each}
        <button onclick={() => become()}>{words.someoneElse}</button>
      </div>
    </Page>
  {/if}
</div>

<style>
  .phone {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
    background: var(--page);
  }

  button {
    overflow-wrap: anywhere;
  }
</style>
