<script lang="ts">
  import { algorithmNamed } from '../../../../shared/algorithms';
  import Review from '../../../components/homework/Review.svelte';
  import Dialog from '../../../controls/Dialog.svelte';
  import Loaded from '../../../controls/Loaded.svelte';
  import type { RoomActions } from '../room-actions';

  interface Props {
    title: string;
    run: string;
    room: RoomActions;
    onclose: () => void;
  }

  let { title, run, room, onclose }: Props = $props();
</script>

<Dialog {title} width="70rem" {onclose}>
  <Loaded load={() => room.loadReview(run)}>
    {#snippet children(review)}
      <Review
        algorithm={algorithmNamed(review.algorithm, review.rules)}
        {review}
        loadRun={() => room.loadRun(run)}
      />
    {/snippet}
  </Loaded>
</Dialog>
