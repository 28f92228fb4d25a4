<script lang="ts">
  import { seededRandom } from '../../../../shared/model/random';
  import type { Scenario } from '../../../../shared/model/scenario';
  import type { TeacherView } from '../../../../shared/protocol';
  import { LESSONS } from '../../../../shared/teaching/lessons';
  import { puzzleNamed } from '../../../../shared/teaching/puzzles';
  import { algorithmOf, lessonOf } from '../../../components/scenario/plans';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import { say } from '../../../lib/language.svelte';
  import { remember } from '../../../lib/storage';
  import { PLAN_WORDS } from '../../../locales/plan';
  import type { RoomActions } from '../room-actions';

  let { view, room, onclose }: { view: TeacherView; room: RoomActions; onclose: () => void } =
    $props();

  // Each plan has a draft of its own, so that an old one never hides the scenario in use.
  const draftKey = $derived(
    `scenario-draft.${view.code}.${JSON.stringify({ ...view.plan, mode: '' })}`,
  );

  /** The planned lesson is the place to start from. */
  function startingPoint(): Scenario {
    if (view.plan.scenario) return view.plan.scenario;
    const puzzle = 'puzzle' in view.plan && puzzleNamed(view.plan.puzzle);
    if (puzzle) return puzzle.scenario;
    const lesson = lessonOf(view.plan) ?? LESSONS[0];
    const { name } = algorithmOf(view.plan);
    const { min, max } = lesson.seats(name);
    const seats = Math.min(max, Math.max(min, view.settings.tableSize));
    return lesson.scenario(name, seats, seededRandom(1));
  }

  async function use(scenario: Scenario): Promise<void> {
    const spentDraft = draftKey;
    if (!(await room.send({ type: 'plan', plan: { scenario, mode: view.plan.mode } }))) return;
    remember('sessionStorage', spentDraft, null);
    onclose();
  }
</script>

<Dialog title={say(PLAN_WORDS).ownScenario} width="44rem" {onclose}>
  <Loaded load={() => import('../../../components/scenario/ScenarioForm.svelte')}>
    {#snippet children({ default: ScenarioForm })}
      <ScenarioForm initial={startingPoint()} {draftKey} onuse={use} />
    {/snippet}
  </Loaded>
</Dialog>
