<script lang="ts">
  import type { RunFile } from '../../../shared/model/run-file';
  import type { Timeline } from '../../../shared/referee/timeline';
  import { downloadJson } from '../../lib/download';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import SaveDiagram from './SaveDiagram.svelte';

  interface Props {
    file: RunFile;
    timeline: Timeline;
    position: number;
    link?: string;
  }

  let { file, timeline, position, link }: Props = $props();

  const words = $derived(say(DEBRIEF_WORDS));
  const name = $derived(`ringleader-${file.scenario.algorithm}`);
  let field = $state<HTMLInputElement>();
  let copied = $state(false);

  function copy(): void {
    field?.select();
    // Plain http has no `navigator.clipboard`.
    copied = document.execCommand('copy');
  }
</script>

<div class="row">
  <button class="small" onclick={() => downloadJson(`${name}-run.json`, file)}>
    {words.download}
  </button>
  <SaveDiagram {timeline} {position} />
  {#if link}
    <div class="link">
      <input class="small" readonly value={link} aria-label={words.link} bind:this={field} />
      <button class="small" aria-live="polite" onclick={copy}>
        {copied ? words.copied : words.copy}
      </button>
    </div>
  {/if}
</div>

<style>
  .link {
    display: flex;
    flex: 1 1 18rem;
    flex-wrap: wrap;
    min-width: 0;
    gap: 0.5rem;
  }

  input {
    flex: 1 1 6rem;
    border-color: var(--line);
    color: var(--muted);
  }

  .link button {
    flex: 0 1 auto;
  }
</style>
