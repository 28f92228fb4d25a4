<!-- The messages of a move fly off the screen. They are only seen, and take no tap. -->
<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import { kindNamed } from '../../../shared/model/kinds';
  import type { Message } from '../../../shared/model/message';
  import { colourOf, SYMBOLS } from '../kinds';

  let { algorithm, sends }: { algorithm: Algorithm; sends: Message[] } = $props();

  const MOST_SHOWN = 8;

  const shown = $derived(sends.slice(0, MOST_SHOWN));
</script>

<div aria-hidden="true">
  {#each shown as message, index (message)}
    {const kind = $derived(kindNamed(algorithm, message.kind))}
    <i
      data-message="{SYMBOLS[kind.role]} {typeof message.to === 'number' ? `P${message.to}` : ''}"
      style:background={colourOf(kind)}
      style:--aside={(index + 0.5) / shown.length - 0.5}
      style:animation-delay="{index * 50}ms"
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    place-items: end center;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    grid-area: 1 / 1;
    margin-bottom: 3rem;
    padding: 0.3rem 0.7rem;
    border-radius: 0.6rem;
    color: var(--on-solid);
    font-style: normal;
    font-weight: 700;
    visibility: hidden;
    animation: depart 0.7s ease-in;
  }

  i::before {
    content: attr(data-message);
  }

  @keyframes depart {
    from {
      visibility: visible;
    }
    to {
      visibility: visible;
      opacity: 0.2;
      transform: translate(calc(var(--aside) * 20rem), -32rem) scale(0.7);
    }
  }
</style>
