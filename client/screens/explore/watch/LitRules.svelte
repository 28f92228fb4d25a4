<script lang="ts">
  import type { Algorithm } from '../../../../shared/model/algorithm';
  import RuleCard from '../../../components/play/RuleCard.svelte';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';

  let { algorithm, lit }: { algorithm: Algorithm; lit?: string } = $props();
  let card: HTMLElement;

  // Only the card scrolls: `scrollIntoView` would drag a phone's page away from the animation.
  $effect(() => {
    const rule = lit && card.querySelector<HTMLElement>('[aria-current]');
    if (!rule) return;
    const lowest = rule.offsetTop + rule.offsetHeight - card.clientHeight;
    card.scrollTop = Math.min(rule.offsetTop, Math.max(card.scrollTop, lowest));
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must take the keyboard) -->
<section class="card" tabindex="0" aria-label={say(WATCH_WORDS).panels.rules} bind:this={card}>
  <RuleCard {algorithm} {lit} />
</section>
