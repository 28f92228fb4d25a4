<script lang="ts">
  import type { CourseFile } from '../../../shared/teaching/course/course';

  let { course }: { course?: CourseFile } = $props();
</script>

<p>{course?.title}</p>
