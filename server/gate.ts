import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Room } from '../shared/classroom';
import { CODE_ALPHABET, CODE_LENGTH, normalizeCode, RequestError } from '../shared/protocol';
import type { RoomHost } from './host/room-host';
import type { Rooms } from './host/rooms';
import { SERVER_LIMITS } from './limits';
import { hashToken, matchesHash } from './tokens';

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const MAX_ADDRESSES_REMEMBERED = 10_000;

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
  readonly #hostKeyHash: string | undefined;

  constructor(
    private readonly rooms: Rooms,
    hostKey: string | undefined,
  ) {
    this.#hostKeyHash = hostKey ? hashToken(hostKey) : undefined;
  }

  /**
   * An address past its limit of wrong codes is not told of right ones either. But a hall shares
   * its address with any prankster in it, so that never holds for one who `belongs` in the room,
   * nor for a room that the address had found before.
   */
  async enter(
    address: string,
    typedCode: string,
    belongs: (room: Room) => boolean = () => false,
  ): Promise<RoomHost> {
    const code = normalizeCode(typedCode);
    const host = CODE.test(code) ? await this.rooms.find(code) : undefined;
    if (!host) {
      await this.#wrongCodes.spend(address);
      throw new RequestError('unknown-room');
    }
    if (!host.knownTo.has(address)) {
      if (!belongs(host.room)) await this.#wrongCodes.refuseIfSpent(address);
      if (host.knownTo.size < MAX_ADDRESSES_REMEMBERED) host.knownTo.add(address);
    }
    host.lastUsedAt = performance.now();
    return host;
  }

  async allowNewRoom(address: string, key: string | undefined): Promise<void> {
    if (this.#hostKeyHash !== undefined) {
      if (key === undefined) throw new RequestError('host-key');
      await this.#wrongKeys.refuseIfSpent(address);
      if (!matchesHash(key, this.#hostKeyHash)) {
        await this.#wrongKeys.spend(address);
        throw new RequestError('host-key');
      }
    }
    await this.#newRooms.spend(address);
  }
}
