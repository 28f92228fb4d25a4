import type { Show } from '../show';

export async function bully(show: Show): Promise<void> {
  const room = await show.start({ lesson: 'coordinator-crashed' });
  await room.table.play();
  await show.ends(room, 'elected');
  await show.debrief(room);
}
