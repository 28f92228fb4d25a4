<script lang="ts">
  import { onMount } from 'svelte';
  import type { GuestView, StudentView } from '../../../shared/protocol';
  import { Connection } from '../../lib/connection.svelte';
  import { adoptToken, forgetStudent, rememberStudent } from '../../lib/identity';
  import { say } from '../../lib/language.svelte';
  import { STUDENT_WORDS } from '../../locales/student';
  import Page from './Page.svelte';
  import Waiting from './Waiting.svelte';

  let { view, token }: { view: StudentView; token: string } = $props();

  const words = $derived(say(STUDENT_WORDS));
  const code = $derived(view.movedTo ?? '');

  // The class goes on in a fresh room, which this phone joins as the same student.
  onMount(() => {
    const { name, studentNumber } = view;
    const connection = new Connection<GuestView | StudentView>(code, { role: 'student', token });
    void connection.send({ type: 'join', name, studentNumber, unlisted: true }).then(() => {
      forgetStudent(token);
      rememberStudent({ code, token: adoptToken(code, token), name });
      location.replace(`join/${code}`);
    });
    return () => connection.close();
  });
</script>

<Page title={words.joinTitle} subtitle={words.room(code)}>
  <Waiting large><b>{words.connecting}</b></Waiting>
</Page>
