import type { Logger } from 'pino';
import type { Presence, Classroom } from '../../shared/classroom';
import {
  projectorView,
  studentUsing,
  studentView,
  taskViews,
  teacherView,
} from '../../shared/classroom';
import type { Patch, StudentView, TaskView, View } from '../../shared/protocol';
import { copyOf, updateCopy } from '../../shared/protocol';
import { freeTurn } from '../free-turn';
import type { Audience } from './audience';
import type { Batch } from './batch';
import type { Client, Identity } from './client';
import type { RoomRecord } from './room-record';

/** Everything that views are made from, and who gets them. */
export interface ViewSource {
  room: Classroom;
  context: Presence;
  audience: Audience;
  record: RoomRecord;
  storageFailing: boolean;
  log: Logger;
}

/** About a millisecond's work, after which sockets are read and other rooms have a turn. */
const VIEWS_AT_ONCE = 8;

/**
 * Sends at most one packet to each client: an acknowledgement carries its sender's own patch.
 * Whoever is still out of date at the next tick waits for its moves to be answered.
 */
export async function publish(
  answers: Batch['answers'],
  source: ViewSource,
  nextTickAt: number,
): Promise<void> {
  const { audience } = source;
  for (const { waiting, result } of answers) {
    const { client } = waiting;
    if (client && audience.take(client)) result.patch = catchUp(client, source);
  }
  // Making several patches and then sending them all takes less time than alternating.
  for (const { waiting, result } of answers) waiting.acknowledge(result);

  while (audience.anyDue) {
    const clients = audience.takeDue(VIEWS_AT_ONCE);
    const patches = new Map(clients.map((client) => [client, catchUp(client, source)]));
    for (const [{ socket }, patch] of patches) if (patch) socket.emit('patch', patch);
    if (performance.now() >= nextTickAt) return;
    if (audience.anyDue) await freeTurn();
  }
}

/** Sends a new client its whole view. For any other, returns what has changed. */
function catchUp(client: Client, source: ViewSource): Patch | undefined {
  try {
    const tasks = !client.isStale && tasksFor(client, source);
    if (tasks) {
      const changes = updateCopy((client.shown as StudentView).tasks, tasks);
      return changes && { tasks: changes };
    }
    client.isStale = false;
    const view = viewFor(client.identity, source);
    if (client.shown) return updateCopy(client.shown, view);
    client.shown = copyOf(view);
    client.socket.emit('view', view);
  } catch (error) {
    source.log.error({ err: error }, 'could not make a view');
  }
  return undefined;
}

/** After most moves, nothing else of a student's view has changed. */
function tasksFor(
  { identity, shown }: Client,
  { room, context }: ViewSource,
): TaskView[] | undefined {
  if (identity.role !== 'student' || shown?.role !== 'student' || room.kind !== 'lecture')
    return undefined;
  const student = studentUsing(room, identity.tokenHash);
  return student && taskViews(room, student, context);
}

function viewFor(identity: Identity, source: ViewSource): View {
  const { room, context: presence, record, storageFailing } = source;
  if (identity.role === 'student')
    return studentView(room, identity.tokenHash, presence, identity.language);
  const { joinLinks } = identity;
  const joinUrl = (joinLinks.find(({ url }) => url === room.settings.joinUrl) ?? joinLinks[0]!).url;
  if (identity.role === 'projector' || identity.onProjector)
    return projectorView(room, presence, joinUrl);
  const dates = { expiresAt: record.keptUntil, foundOverdueAt: record.foundOverdueAt };
  const links = {
    joinUrl,
    joinLinks,
    projectorUrl: identity.projectorUrl,
    assistantUrl: identity.assistantUrl,
  };
  return teacherView(room, presence, { ...links, ...dates, storageFailing });
}
