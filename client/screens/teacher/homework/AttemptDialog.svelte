<script lang="ts">
  import Review from '../../../components/homework/Review.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import type { RoomActions } from '../room-actions';

  interface Props {
    title: string;
    attempt: string;
    startAt?: number;
    room: RoomActions;
    onclose: () => void;
  }

  let { title, attempt, startAt, room, onclose }: Props = $props();
</script>

<Dialog {title} width="70rem" {onclose}>
  <Loaded load={() => room.ask({ type: 'review', attempt })}>
    {#snippet children({ review })}{#if review}<Review {review} {startAt} />{/if}{/snippet}
  </Loaded>
</Dialog>
