<script lang="ts">
  import type { ProgramTask } from '../../../../shared/model/program-task';
  import { isRing } from '../../../../shared/model/topology';
  import { say } from '../../../lib/language.svelte';
  import { PROGRAM_WORDS } from '../../../locales/program/page';

  let { task }: { task: ProgramTask } = $props();

  const words = $derived(say(PROGRAM_WORDS));
  const calls = $derived([
    [
      isRing(task.algorithm.topology) ? 'self.send("next", kind, id)' : 'self.send(to, kind)',
      words.calls.send,
    ],
    ['self.name_leader(id)', words.calls.name],
    ['self.set_timer(name, ticks)', words.calls.set],
    ['self.cancel_timer(name)', words.calls.cancel],
    ['print(…)', words.calls.print],
    ['def on_recover(self):', words.calls.recover],
  ]);
</script>

<ul>
  {#each say(task.brief) as paragraph (paragraph)}
    <li>
      {#each paragraph.split('`') as piece, index (index)}
        {#if index % 2}<code>{piece}</code>{:else}{piece}{/if}
      {/each}
    </li>
  {/each}
</ul>

<dl class="card">
  {#each calls as [call, meaning] (call)}
    <dt><code>{call}</code></dt>
    <dd>{meaning}</dd>
  {/each}
</dl>

<style>
  ul {
    display: grid;
    gap: 0.35em;
    margin: 0;
    padding-left: 1.2em;
  }

  code {
    font:
      600 0.9em ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 1em;
    margin: 0;
    padding-block: 0.7em;
    font-size: 0.875em;
  }

  dd {
    margin: 0;
    color: var(--muted);
  }

  @media (max-width: 30rem) {
    dl {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
