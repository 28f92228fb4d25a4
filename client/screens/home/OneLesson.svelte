<script lang="ts">
  import type { Round } from '../../../shared/teaching/rounds';
  import { written } from '../../../shared/teaching/rounds';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import LessonPicker from '../../components/scenario/LessonPicker.svelte';
  import { say } from '../../lib/language.svelte';
  import { TEACH_WORDS } from '../../locales/teach';
  import { firstLesson } from '../../rounds/election/lessons';

  let round = $state.raw<Round>(firstLesson());
</script>

<LessonPicker {round} puzzles onchange={(chosen) => (round = chosen)} />
<HostButton request={written(round)} label={say(TEACH_WORDS).openRoom} secondary />
