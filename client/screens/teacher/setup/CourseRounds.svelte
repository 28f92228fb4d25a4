<script lang="ts">
  import type { LectureView } from '../../../../shared/protocol';
  import { courseRoundTitle, featuresOf } from '../../../components/room/course-text';
  import { say } from '../../../lib/language.svelte';
  import { LECTURE_WORDS } from '../../../locales/lecture';
  import type { RoomActions } from '../room-actions';

  let { lecture, room }: { lecture: LectureView; room: RoomActions } = $props();

  const words = $derived(say(LECTURE_WORDS));
</script>

<ol>
  {#each lecture.course.rounds as round, index (index)}
    {const title = $derived(courseRoundTitle(round))}
    <li>
      <button
        title={words.goTo(title)}
        aria-current={index === lecture.upcoming}
        onclick={() => room.send({ type: 'course', upcoming: index })}
      >
        <b class="number">{index + 1}</b>
        <span>
          <b dir="auto">{title}</b> <small class="muted">{featuresOf(round).join(' · ')}</small>
        </span>
        {#if index === lecture.upcoming}<small>{words.upNext}</small>{/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    width: 100%;
    padding: 0.35rem 0.6rem;
    border-color: transparent;
    font-weight: 400;
    text-align: start;
  }

  [aria-current='true'] {
    background: var(--attention-soft);
  }

  .number {
    color: var(--muted);
    font-size: 1.2rem;
  }

  span {
    flex: 1;
    min-width: 0;
  }

  span small {
    display: block;
  }
</style>
