<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import KindChip from '../KindChip.svelte';
  import { kindNamed } from '../../../shared/model/kinds';
  import type { Part } from './draft';
  import { messageText, rangesText, writtenOn } from './wording';

  interface Props {
    algorithm: Algorithm;
    parts: Part[];
    onremove(index: number): void;
    onanother(kind: string): void;
  }

  let { algorithm, parts, onremove, onanother }: Props = $props();

  const words = $derived(say(PLAY_WORDS));
</script>

<ul aria-label={words.outbox}>
  {#each parts as part, index (index)}
    {const kind = $derived(kindNamed(algorithm, part.kind))}
    <li>
      <span class="line">
        <KindChip {kind} detail={writtenOn(algorithm, part)} />
        →&nbsp;{rangesText(part.to) || '…'}
      </span>
      {#if kind.fields.length > 0 && part.to.length > 0}
        <button aria-label={words.another(say(kind.label))} onclick={() => onanother(part.kind)}>
          +
        </button>
      {/if}
      <button
        aria-label={words.remove(messageText(algorithm, part))}
        onclick={() => onremove(index)}
      >
        ✕
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    font-size: 0.9375rem;
  }

  .line {
    flex: 1;
    min-width: 0;
  }

  button {
    width: 2.25rem;
    min-height: 1.9rem;
    padding: 0;
    border: none;
    font-weight: 400;
  }
</style>
