<script lang="ts">
  import type { StudentEntry, TeacherView } from '../../../../shared/protocol';
  import Dialog from '../../../controls/Dialog.svelte';
  import type { RoomActions } from '../room-actions';
  import ManageStudent from './ManageStudent.svelte';

  interface Props {
    student: StudentEntry;
    view: TeacherView;
    room: RoomActions;
    onclose: () => void;
  }

  let { student, view, room, onclose }: Props = $props();
</script>

<Dialog title={student.name} {onclose}><ManageStudent {student} {view} {room} /></Dialog>
