<script lang="ts">
  import type { MessageKind } from '../../shared/model/kinds';
  import { say } from '../lib/language.svelte';
  import { colourOf, SYMBOLS } from './kinds';

  /** `detail` is what is written on the message, such as a token's id. */
  let { kind, detail }: { kind: MessageKind; detail?: string } = $props();
</script>

<span class="chip" style:background={colourOf(kind)}>
  <span aria-hidden="true">{SYMBOLS[kind.role]}</span>
  {say(kind.label)}{detail ? ` ${detail}` : ''}
</span>

<style>
  .chip {
    display: inline-block;
    padding: 0.1em 0.55em;
    border-radius: 0.45em;
    color: var(--on-solid);
    font-weight: 700;
  }
</style>
