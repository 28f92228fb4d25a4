import { COURSE_LIMITS } from '../shared/teaching/rounds/limits';

/** What one server accepts. A whole campus may share one address, so those limits are generous. */
export const SERVER_LIMITS = {
  rooms: 10_000,
  /** Whose courses are kept. Beyond this, the one that expired first is deleted. */
  expiredRooms: 10_000,
  newRoomsPerAddressPerHour: 1_000,
  wrongCodesPerAddressPerMinute: 600,
  wrongHostKeysPerAddressPerMinute: 30,
  /** A request's body, or one socket message: the largest course, and what goes round it. */
  messageBytes: COURSE_LIMITS.bytes + 6_000,
  /** Connections to a room that have not joined it. */
  guestsInRoom: 3_000,
  /** Open consoles of a room; as many projectors again. */
  screensInRoom: 30,
  /** A connection gets one answer a tick. Beyond this many waiting, a command is refused. */
  waitingCommands: 100,
  /** Beyond this the connection is closed. A kilobyte counts as a packet. */
  packetsPerSecond: 1_000,
  /** A connection that leaves more than either unread is closed. */
  unreadPackets: 1_000,
  unreadBytes: 10_000_000,
} as const;
