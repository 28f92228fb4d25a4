<!-- How to read a space-time diagram, for a hall that may never have seen one. -->
<script lang="ts">
  import type { SpaceTime } from '../../../shared/drawing/diagram/space-time';
  import { say } from '../../lib/language.svelte';
  import { REPLAY_WORDS } from '../../locales/replay';
  import Legend from './Legend.svelte';

  interface Props {
    diagrams: SpaceTime[];
    /** Only the symbols, once the hall has seen how a diagram is read. */
    brief?: boolean;
  }

  let { diagrams, brief }: Props = $props();
</script>

<div>
  {#if !brief}<p class="muted">{say(REPLAY_WORDS).howToRead}</p>{/if}
  <Legend {diagrams} />
</div>

<style>
  div {
    --aside-size: 1em;
    display: grid;
    justify-items: center;
    line-height: 1.2;
    text-align: center;
  }

  div > :global(ul) {
    justify-content: center;
  }
</style>
