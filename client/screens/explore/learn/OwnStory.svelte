<!-- A story as the reader's textbook has it, which leads on to Practise. -->
<script lang="ts">
  import StoryPlayer from '../../../components/story/StoryPlayer.svelte';
  import { linkTo } from '../../../lib/address';
  import { say } from '../../../lib/language.svelte';
  import { STORY_WORDS } from '../../../locales/story';
  import { myTextbook } from '../../../lib/textbook.svelte';

  let { story, autofocus }: { story: string; autofocus?: boolean } = $props();

  const algorithm = $derived(myTextbook().variants[story] ?? story);
</script>

<StoryPlayer
  {story}
  {algorithm}
  {autofocus}
  finishLabel={say(STORY_WORDS).practise}
  onfinish={() => location.assign(linkTo(`explore/practise?algorithm=${algorithm}`))}
/>
