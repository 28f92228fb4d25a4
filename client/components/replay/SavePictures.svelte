<!-- Saves a replay for a lecture: as a page to step through, or as one picture. -->
<script lang="ts">
  import type { Timeline } from '../../../shared/referee/timeline';
  import { Action } from '../../controls/action.svelte';
  import Problem from '../../controls/Problem.svelte';
  import { say } from '../../lib/language.svelte';
  import { DEBRIEF_WORDS } from '../../locales/debrief';
  import { saveDiagram } from './diagram-file';
  import type { View } from './views';

  interface Props {
    timeline: Timeline;
    position: number;
    /** The view that the saved page opens in. */
    firstView: View;
  }

  let { timeline, position, firstView }: Props = $props();

  /** Each step is stored ready drawn, so a longer run is saved from the step on show. */
  const MOST_STEPS = 250;

  const words = $derived(say(DEBRIEF_WORDS));
  const action = new Action();
  const { length } = $derived(timeline.rows);
  const to = $derived(Math.min(length, position + MOST_STEPS));
  const from = $derived(Math.max(0, to - MOST_STEPS));

  async function save(): Promise<void> {
    const { saveSlides } = await import('./slides-file');
    saveSlides(timeline, firstView, from, to);
  }
</script>

<button class="small" aria-busy={action.busy} onclick={() => action.run(save)}>
  {length > MOST_STEPS ? words.saveSteps(from, to) : words.saveSlides}
</button>
<button class="small" onclick={() => saveDiagram(timeline, position)}>{words.saveSvg}</button>
<Problem failure={action.failure} />
