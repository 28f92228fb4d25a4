<!-- Fetches one story, which is a download of its own, without the other algorithms. -->
<script lang="ts" module>
  import type { Story } from '../../../shared/model/story';

  const STORIES = import.meta.glob<Story>('../../../shared/algorithms/*/story/index.ts', {
    import: 'default',
  });

  async function loadStory(id: string): Promise<Story> {
    const load = STORIES[`../../../shared/algorithms/${id}/story/index.ts`];
    if (!load) throw new Error(`Unknown story "${id}"`);
    return load();
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Loaded from '../../controls/Loaded.svelte';

  let { id, children }: { id: string; children: Snippet<[Story]> } = $props();
</script>

{#key id}
  <Loaded load={() => loadStory(id)} {children} />
{/key}
