<script lang="ts">
  import type { Algorithm } from '../../../shared/model/algorithm';
  import type { KnownInput } from '../../../shared/referee/knowledge';
  import { say } from '../../lib/language.svelte';
  import { PLAY_WORDS } from '../../locales/play';
  import KindChip from '../KindChip.svelte';
  import { kindNamed } from '../../../shared/model/kinds';
  import { inputText, senderText, writtenOn } from './wording';

  let { algorithm, input }: { algorithm: Algorithm; input: KnownInput } = $props();
</script>

{#if input.type === 'message'}
  <span>
    {senderText(input.from)}
    {say(PLAY_WORDS).sentYou}
    <KindChip
      kind={kindNamed(algorithm, input.message.kind)}
      detail={writtenOn(algorithm, input.message)}
    />
  </span>
{:else}
  {inputText(algorithm, input)}
{/if}
