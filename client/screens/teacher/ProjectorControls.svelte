<script lang="ts">
  import type { ProjectorSettings } from '../../../shared/protocol';
  import { say } from '../../lib/language.svelte';
  import { consoleWords } from '../../locales/console';
  import Choice from './controls/Choice.svelte';
  import Switch from './controls/Switch.svelte';
  import type { Desk } from './desk';

  let { projector, desk }: { projector: ProjectorSettings; desk: Desk } = $props();

  const words = $derived(say(consoleWords));

  function change(changes: Partial<ProjectorSettings>): Promise<boolean> {
    return desk.send({ type: 'projector', projector: changes });
  }
</script>

<section class="card stack" aria-label={words.projector}>
  <Choice
    label={words.shows}
    options={words.show}
    value={projector.show}
    onchange={(show) => change({ show })}
  />
  <Switch label={words.names} on={projector.names} onchange={(names) => change({ names })} />
  <Switch label={words.reveal} on={projector.reveal} onchange={(reveal) => change({ reveal })} />
</section>
