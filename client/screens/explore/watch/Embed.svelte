<!-- How to share the set-up on show: by its address, or in a course page. -->
<script lang="ts">
  import { escape } from '../../../../shared/drawing/markup';
  import CopyField from '../../../controls/CopyField.svelte';
  import { say } from '../../../lib/language.svelte';
  import { WATCH_WORDS } from '../../../locales/watch';

  let { address }: { address: string } = $props();

  const text = $derived(say(WATCH_WORDS));
  const snippet = $derived(
    `<iframe src="${escape(address)}" title="${escape(text.title)}" width="100%" height="720"></iframe>`,
  );
</script>

<p class="muted">{text.share}</p>
<CopyField label={text.snippet} button={text.copySnippet} value={snippet} />
