<script lang="ts">
  import type { ProjectorView } from '../../../shared/protocol';
  import QrCode from '../../components/room/QrCode.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROGRESS_WORDS } from '../../locales/progress';
  import { PROJECTOR_WORDS } from '../../locales/projector';
  import type { Screen } from './screen';

  const MOST_NAMES = 12;

  let { view, screen }: { view: ProjectorView; screen: Screen<'lobby' | 'join'> } = $props();

  const words = $derived(say(PROJECTOR_WORDS));
  const hall = $derived(say(PROGRESS_WORDS));
  const home = $derived(new URL('..', view.joinUrl).href.replace(/\/$/, ''));
  const newest = $derived(screen.names.slice(-MOST_NAMES).reverse());
</script>

<div class="invitation">
  <QrCode link={view.joinUrl} label={hall.qrCode} />
  <div class="steps">
    <p class="muted">{words.scanOrGo}</p>
    <p class="address">{home}</p>
    <p class="muted">{words.andType}</p>
    <p class="code">{view.code}</p>
    <p class="joined">{hall.joined(view.joined)}</p>
    {#if view.locked}<p class="problem">{hall.locked}</p>{/if}
  </div>
  {#if screen.mayChooseTable}<p class="tables">{words.makeTables}</p>{/if}
  {#if newest.length > 0}
    <ul>
      {#each newest as name, position (position)}<li><bdi>{name}</bdi></li>{/each}
    </ul>
  {/if}
</div>

<style>
  .invitation {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 5fr) minmax(0, 6fr);
    gap: 0.6em 1.5em;
    align-items: center;
  }

  .address,
  .joined {
    font-size: 1.35em;
    font-weight: 700;
  }

  .address {
    margin-bottom: 0.4em;
    overflow-wrap: anywhere;
  }

  .code {
    margin-bottom: 0.2em;
    font-size: 4.2em;
    font-weight: 800;
    letter-spacing: 0.06em;
    line-height: 1.1;
    white-space: nowrap;
  }

  .tables {
    grid-column: 1 / -1;
    padding: 0.4em 0.8em;
    border-radius: 0.6em;
    background: var(--attention);
    font-weight: 600;
    text-align: center;
  }

  ul {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    gap: 0.3em;
    max-height: 3.7em;
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }

  li {
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--sunken);
  }
</style>
