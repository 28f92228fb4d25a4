import type { Show } from '../show';

export async function ring(show: Show): Promise<void> {
  const room = await show.start({ lesson: 'ring-several-starters' });
  await room.table.play();
  await show.ends(room, 'elected');
  await show.debrief(room);
}
