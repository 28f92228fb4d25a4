<script lang="ts">
  import type { ProjectorView } from '../../../shared/protocol';
  import ConnectionNotice from '../../components/ConnectionNotice.svelte';
  import { pathSegments } from '../../lib/address';
  import { Connection } from '../../lib/connection.svelte';
  import { say } from '../../lib/language.svelte';
  import { hostedRooms } from '../../lib/rooms';
  import { keepInTab, keptInTab } from '../../lib/storage';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import Stage from './Stage.svelte';

  const code = (pathSegments()[1] ?? '').toUpperCase();

  /** The whole hall can read the address bar, so the token moves out of it. */
  function takeToken(): string {
    const given = location.hash.slice(1);
    if (!given) return keptInTab(`projector.${code}`) ?? '';
    keepInTab(`projector.${code}`, given);
    history.replaceState(history.state, '', location.pathname);
    return given;
  }

  const connection = new Connection<ProjectorView>(code, { role: 'projector', token: takeToken() });
  const hosted = hostedRooms().find((room) => room.code === code);
</script>

<svelte:head><title>{say(PROJECTOR_WORDS).projector} · {code} · Ringleader</title></svelte:head>
<svelte:window onhashchange={() => location.reload()} />

<div class="screen">
  <div><ConnectionNotice online={connection.online} ended={connection.ended} /></div>
  {#if connection.view && !connection.ended}
    <Stage view={connection.view} />
    {#if hosted}
      {#await import('./Remote.svelte') then { default: Remote }}
        <Remote {code} token={hosted.token} />
      {:catch}<!-- The console has the same button. -->{/await}
    {/if}
  {:else}
    <main class="stack">
      <h1>Ringleader</h1>
      {#if connection.ended}<a href="./">{say(PROGRESS_WORDS).home}</a>{/if}
    </main>
  {/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    overflow: hidden;
  }

  main {
    place-self: center;
    text-align: center;
  }
</style>
