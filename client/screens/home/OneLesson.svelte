<script lang="ts">
  import { LESSONS } from '../../../shared/teaching/lessons';
  import HostButton from '../../components/scenario/HostButton.svelte';
  import Choice from '../../controls/Choice.svelte';
  import { say } from '../../lib/language.svelte';
  import { TEACH_WORDS } from '../../locales/teach';

  const titles = new Map(LESSONS.map(({ id, title }) => [id, title]));
  const words = $derived(say(TEACH_WORDS));
  let lesson = $state(LESSONS[0].id);
</script>

<Choice
  dropdown
  hideLabel
  label={words.lesson}
  options={[...titles.keys()]}
  nameOf={(id) => say(titles.get(id)!)}
  bind:value={lesson}
/>
<HostButton request={{ lesson }} label={words.openRoom} secondary />
