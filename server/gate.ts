import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Classroom } from '../shared/classroom';
import { CODE_ALPHABET, CODE_LENGTH, normalizeCode, RequestError } from '../shared/protocol';
import type { RoomHost } from './host/room-host';
import type { Rooms } from './host/rooms';
import { SERVER_LIMITS } from './limits';
import type { Listing } from './store/catalog';
import { hashToken, matchesHash } from './tokens';

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const MAX_ADDRESSES_REMEMBERED = 10_000;
const HOW_TO_HOST =
  'Rooms are opened at the server’s own computer, and not through a proxy, unless it is started with --host-key or --anyone-can-host.';

/** Who may open rooms. With neither, only someone at the server's own computer. */
export interface HostingOptions {
  hostKey?: string;
  anyoneCanHost?: boolean;
}

interface Visitor {
  /** It claims to be of a teacher's, an assistant's or a projector's link. */
  linkToken?: string;
  /** Whether they have some other tie to the room, such as a seat. */
  belongs?: (room: Classroom) => boolean;
}

/** Counts what each address does in a period. */
class AddressLimit {
  readonly #limiter: RateLimiterMemory;

  constructor(points: number, seconds: number) {
    this.#limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  async spend(address: string): Promise<void> {
    await this.#limiter.consume(address).catch(() => Promise.reject(new RequestError('too-fast')));
  }

  async refuseIfSpent(address: string): Promise<void> {
    const used = await this.#limiter.get(address);
    if (used?.remainingPoints === 0 && used.msBeforeNext > 0) throw new RequestError('too-fast');
  }
}

/** The way in for requests and sockets alike. It slows whoever guesses at codes or the host key. */
export class Gate {
  readonly #wrongCodes = new AddressLimit(SERVER_LIMITS.wrongCodesPerAddressPerMinute, 60);
  readonly #wrongKeys = new AddressLimit(SERVER_LIMITS.wrongHostKeysPerAddressPerMinute, 60);
  readonly #newRooms = new AddressLimit(SERVER_LIMITS.newRoomsPerAddressPerHour, 3_600);

  constructor(
    private readonly rooms: Rooms,
    private readonly hosting: HostingOptions,
  ) {}

  /**
   * An address past its limit of wrong codes is not told of right ones either. But a hall shares
   * its address with any prankster in it, so that never holds for one who belongs in the room,
   * nor for a room that the address had found before.
   */
  async enter(
    address: string,
    typedCode: string,
    { linkToken, belongs }: Visitor,
  ): Promise<RoomHost> {
    const code = normalizeCode(typedCode);
    const host = CODE.test(code) ? await this.rooms.find(code) : undefined;
    if (!host) {
      if (await this.rooms.hasExpiredFor(code, linkToken)) throw new RequestError('expired-room');
      return this.#refuseCode(address);
    }
    const { record, knownTo } = host;
    if (linkToken) await record.reread();
    if (!knownTo.has(address)) {
      const hasTie = record.roleOf(linkToken) ?? belongs?.(host.room);
      if (!hasTie) await this.#wrongCodes.refuseIfSpent(address);
      if (knownTo.size < MAX_ADDRESSES_REMEMBERED) knownTo.add(address);
    }
    host.lastUsedAt = performance.now();
    if (record.isTeacher(linkToken)) await this.rooms.noteVisit(host);
    return host;
  }

  /** For a list of rooms, which must neither load them all nor count as a visit. */
  async lookUp(address: string, typedCode: string): Promise<Listing> {
    await this.#wrongCodes.refuseIfSpent(address);
    const code = normalizeCode(typedCode);
    const listing = CODE.test(code) ? await this.rooms.listingOf(code) : undefined;
    return listing ?? this.#refuseCode(address);
  }

  /** A host key is needed at the server's own computer too, where a proxy may be running unseen. */
  whyNoRoomsFor(isOwnComputer: boolean): 'host-key' | 'not-local' | undefined {
    if (this.hosting.hostKey) return 'host-key';
    return isOwnComputer || this.hosting.anyoneCanHost ? undefined : 'not-local';
  }

  async requireHost(address: string, isOwnComputer: boolean, key?: string): Promise<void> {
    const refusal = this.whyNoRoomsFor(isOwnComputer);
    const { hostKey } = this.hosting;
    if (hostKey && key !== undefined) {
      await this.#wrongKeys.refuseIfSpent(address);
      if (matchesHash(key, hashToken(hostKey))) return;
      await this.#wrongKeys.spend(address);
    }
    if (refusal === 'not-local') throw new RequestError(refusal, HOW_TO_HOST);
    if (refusal) throw new RequestError(refusal);
  }

  countNewRoom(address: string): Promise<void> {
    return this.#newRooms.spend(address);
  }

  async #refuseCode(address: string): Promise<never> {
    await this.#wrongCodes.spend(address);
    throw new RequestError('unknown-room');
  }
}
