<script lang="ts">
  import { written } from '../../../shared/teaching/rounds';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import { say } from '../../lib/language.svelte';
  import { TEACH_WORDS } from '../../locales/teach';
  import LessonPicker from '../../rounds/election/LessonPicker.svelte';
  import { firstLesson } from '../../rounds/election/lessons';

  let round = $state.raw(firstLesson());
</script>

<LessonPicker {round} onchange={(chosen) => (round = chosen)} />
<HostButton request={written(round)} label={say(TEACH_WORDS).openRoom} secondary />
