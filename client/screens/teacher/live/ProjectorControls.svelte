<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ProjectorSettings, TeacherView } from '../../../../shared/protocol';
  import Choice from '../../../controls/Choice.svelte';
  import Switch from '../../../controls/Switch.svelte';
  import { say } from '../../../lib/language.svelte';
  import { CONSOLE_WORDS } from '../../../locales/console';
  import { PROGRESS_WORDS } from '../../../locales/progress';
  import type { RoomActions } from '../room-actions';

  let { view, room, children }: { view: TeacherView; room: RoomActions; children?: Snippet } =
    $props();

  const words = $derived(say(CONSOLE_WORDS));
  const { projector, focus, tables } = $derived(view);
  const numbers = $derived(tables.map(({ number }) => number).sort((a, b) => a - b));

  function change(changes: Partial<ProjectorSettings>): Promise<boolean> {
    return room.send({ type: 'projector', projector: changes });
  }
</script>

<section class="card row" aria-label={words.projector}>
  <Choice
    dropdown
    label={words.shows}
    options={Object.keys(words.show) as ProjectorSettings['show'][]}
    nameOf={(show) => words.show[show]}
    value={projector.show}
    onchange={(show) => change({ show })}
  />
  {#if focus && tables.length > 1}
    <Choice
      dropdown
      label={words.projectedTable}
      hideLabel
      options={numbers}
      nameOf={say(PROGRESS_WORDS).table}
      value={focus.number}
      onchange={(table) => change({ table })}
    />
  {/if}
  <Switch label={words.names} on={projector.names} onchange={(names) => change({ names })} />
  <Switch label={words.reveal} on={projector.reveal} onchange={(reveal) => change({ reveal })} />
  {@render children?.()}
</section>

<style>
  section {
    gap: 0.5rem 1rem;
    padding-block: 0.6rem;
    font-size: 0.875rem;
  }

  section :global(.field) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.6rem;
    align-items: center;
    max-width: 100%;
  }

  section :global(select) {
    width: auto;
    min-height: 2.25rem;
    padding-block: 0.25rem;
  }
</style>
