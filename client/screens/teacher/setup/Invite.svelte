<script lang="ts">
  import type { TeacherView } from '../../../../shared/protocol';
  import QrCode from '../../../components/room/QrCode.svelte';
  import Choice from '../../../controls/Choice.svelte';
  import Panel from '../../../controls/Panel.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { onThisOrigin } from '../../../lib/rooms';
  import { SETUP_WORDS } from '../../../locales/console-setup';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import Expiry from '../Expiry.svelte';
  import type { RoomActions } from '../room-actions';

  const MOST_NAMES = 20;
  const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

  let { view, room }: { view: TeacherView; room: RoomActions } = $props();

  const words = $derived(say(SETUP_WORDS));
  const hall = $derived(say(PROGRESS_WORDS));
  const joined = $derived(view.students.length);
  const onlyHere = $derived(LOOPBACK.test(new URL(view.joinUrl).hostname));
  const newest = $derived(view.students.slice(-MOST_NAMES).reverse());

  function nameOf(link: string): string {
    const adapter = view.joinLinks.find(({ url }) => url === link)?.adapter;
    return `${new URL(link).hostname} · ${adapter}`;
  }
</script>

<Panel title={words.invite}>
  <div class="invitation">
    <div class="stack">
      <p class="code"><span class="visually-hidden">{words.code}</span> {view.code}</p>
      <a href={view.joinUrl} target="_blank">{view.joinUrl}</a>
      <Expiry at={view.expiresAt} />
    </div>
    <QrCode link={view.joinUrl} label={hall.qrCode} />
  </div>

  {#if view.joinLinks.length > 1}
    <Choice
      dropdown
      label={words.address}
      options={view.joinLinks.map(({ url }) => url)}
      {nameOf}
      value={view.joinUrl}
      onchange={(joinUrl) => room.send({ type: 'settings', settings: { joinUrl } })}
    />
  {/if}

  {#if onlyHere}
    <p class="warning">{words.onlyHere}</p>
  {:else}
    <details>
      <summary>{words.unreachable}</summary>
      <ol>
        {#each words.remedies as remedy (remedy)}<li>{remedy}</li>{/each}
      </ol>
    </details>
  {/if}

  {#if joined === 0}
    <p class="muted">{words.nobodyYet}</p>
    <div>
      <a class="button small" href={onThisOrigin(view.joinUrl)} target="_blank">{words.takeSeat}</a>
    </div>
  {:else}
    <h3>{hall.joined(joined)}</h3>
    <ul>
      {#each newest as { id, name } (id)}<li><bdi>{name}</bdi></li>{/each}
      {#if joined > MOST_NAMES}<li>{hall.andMore(joined - MOST_NAMES)}</li>{/if}
    </ul>
  {/if}
  <Switch
    label={words.lock}
    on={view.settings.locked}
    onchange={(locked) => room.send({ type: 'settings', settings: { locked } })}
  />
</Panel>

<style>
  .invitation {
    --gap: 0.35rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(8.5rem, 33%);
    gap: 0.75rem;
    align-items: center;
  }

  .code {
    font-size: clamp(2rem, 5vw, 3rem);
    font-weight: 800;
    letter-spacing: 0.08em;
    line-height: 1.1;
  }

  details {
    color: var(--muted);
    font-size: 0.875rem;
  }

  summary {
    padding-block: 0.2rem;
  }

  ol {
    margin: 0;
    padding-left: 1.5rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    font-size: 0.875rem;
    list-style: none;
  }

  ul li {
    max-width: 100%;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    background: var(--sunken);
  }
</style>
