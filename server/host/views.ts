import type { Presence, Room } from '../../shared/classroom';
import {
  projectorView,
  seatPatch,
  studentView,
  teacherPatch,
  teacherView,
} from '../../shared/classroom';
import type { Patch, View } from '../../shared/protocol';
import type { Client, Identity } from './client';

/** Everything that views are made from. */
export interface ViewSource {
  room: Room;
  presence: Presence;
  expiresAt: number;
  storageFailing: boolean;
}

/** Sends a stale client its whole view, or returns the patch that is enough, for the caller to send. */
export function catchUp(client: Client, source: ViewSource): Patch | undefined {
  const { identity, stale } = client;
  if (!stale) return undefined;
  client.stale = undefined;
  const patch = stale === 'patch' ? patchFor(identity, source) : undefined;
  if (!patch) client.channel.view(viewFor(identity, source));
  return patch;
}

function viewFor(identity: Identity, source: ViewSource): View {
  const { room, presence, expiresAt, storageFailing } = source;
  switch (identity.role) {
    case 'student':
      return studentView(room, identity.tokenHash, presence);
    case 'projector':
      return projectorView(room, presence, identity.joinUrl);
    case 'teacher': {
      const { joinUrl, projectorUrl } = identity;
      return teacherView(room, presence, { joinUrl, projectorUrl, expiresAt, storageFailing });
    }
  }
}

function patchFor(identity: Identity, { room, presence }: ViewSource): Patch | undefined {
  if (identity.role === 'student') return seatPatch(room, identity.tokenHash, presence);
  return identity.role === 'teacher' ? teacherPatch(room, presence) : undefined;
}
