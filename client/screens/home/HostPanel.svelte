<script lang="ts">
  import { LESSONS } from '../../../shared/teaching/lessons';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import LessonPicker from '../../components/scenario/LessonPicker.svelte';
  import { planFor } from '../../components/scenario/plans';
  import { say } from '../../lib/language.svelte';
  import { PLAN_WORDS } from '../../locales/plan';

  const words = $derived(say(PLAN_WORDS));
  let plan = $state.raw(planFor(LESSONS[0]));
</script>

<LessonPicker {plan} onchange={(chosen) => (plan = chosen)} />
<HostButton request={plan} label={words.openRoom} />
<small class="muted">{words.openRoomHelp}</small>
