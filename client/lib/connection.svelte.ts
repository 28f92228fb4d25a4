import type { Socket } from 'socket.io-client';
import { io } from 'socket.io-client';
import type {
  Acknowledgement,
  ClientEvents,
  Command,
  Credentials,
  ErrorCode,
  Farewell,
  Patch,
  ServerEvents,
  View,
} from '../../shared/protocol';
import { applyPatch } from '../../shared/protocol/patch';
import { basePath } from './address';
import { comebacks } from './comebacks.svelte';
import { randomToken } from './token';

const ACKNOWLEDGEMENT_TIMEOUT_MS = 6_000;
const RETRY_REFUSED_HANDSHAKE_MS = 3_000;
const LONG_ABSENCE_MS = 10_000;

/** The page's one socket. It keeps the latest view, and repeats a command until it is answered. */
export class Connection<Shown extends View> {
  view = $state.raw<Shown | undefined>();
  /** False before the first view arrives, and whenever the connection is down. */
  online = $state(false);
  /** Why there is no use in trying again. */
  ended = $state<ErrorCode | Farewell | undefined>();

  readonly #socket: Socket<ServerEvents, ClientEvents>;
  readonly #unanswered: Record<string, () => void> = {};
  readonly #listeners = new AbortController();
  #hiddenAt = Date.now();
  #silentTries = 0;
  #webSocketWorked = false;

  constructor(code: string, credentials: Omit<Credentials, 'build'>) {
    const build = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
    this.#socket = io({
      path: `${basePath()}socket.io`,
      query: { room: code },
      auth: { ...credentials, build },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      timeout: 8_000,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3_000,
    });
    this.#socket.on('view', (view) => this.#receive(view as Shown));
    this.#socket.on('patch', (patch) => this.#merge(patch));
    this.#socket.on('farewell', (reason) => this.#end(reason));
    this.#socket.on('disconnect', (reason) => {
      this.online = false;
      if (reason === 'io server disconnect') this.#retryLater();
    });
    this.#socket.on('connect_error', (error) => this.#failedToConnect(error));
    this.#socket.on('connect', () => {
      if (document.hidden) this.#socket.emit('hidden', true);
      Object.values(this.#unanswered).forEach((again) => again());
    });

    const { signal } = this.#listeners;
    addEventListener('offline', () => this.#reconnect(), { signal });
    addEventListener('online', () => this.#reconnect(), { signal });
    document.addEventListener('visibilitychange', () => this.#visibilityChanged(), { signal });
  }

  /** Resolves with the server's answer, however many reconnections that takes. */
  send(command: Command): Promise<Acknowledgement> {
    const id = randomToken(8);
    return new Promise((resolve) => {
      const attempt = (): void => {
        if (!this.#socket.connected) return;
        const connectionId = this.#socket.id;
        this.#socket
          .timeout(ACKNOWLEDGEMENT_TIMEOUT_MS)
          .emit('command', id, command, (error, result) => {
            // Silence on a connection that looks alive: it is dead, and would take long to say so.
            if (error && this.#socket.id === connectionId) this.#reconnect();
            if (error) return;
            delete this.#unanswered[id];
            if (result.patch) this.#merge(result.patch);
            resolve(result);
          });
      };
      this.#unanswered[id] = attempt;
      attempt();
    });
  }

  close(): void {
    this.#listeners.abort();
    this.#socket.disconnect();
  }

  #receive(view: Shown): void {
    if (this.view) comebacks.count++;
    this.view = view;
    this.online = true;
    this.#silentTries = 0;
    this.#webSocketWorked = this.#socket.io.engine.transport.name === 'websocket';
  }

  #merge(patch: Patch): void {
    if (this.view) this.view = applyPatch(this.view, patch);
  }

  #reconnect(): void {
    if (!this.#listeners.signal.aborted) this.#socket.disconnect().connect();
  }

  /** A phone that slept wakes with a connection that looks alive until its next heartbeat is due. */
  #visibilityChanged(): void {
    if (this.#socket.connected) this.#socket.emit('hidden', document.hidden);
    if (document.hidden) this.#hiddenAt = Date.now();
    else if (Date.now() - this.#hiddenAt > LONG_ABSENCE_MS) this.#reconnect();
  }

  #retryLater(): void {
    setTimeout(() => this.#socket.active || this.#reconnect(), RETRY_REFUSED_HANDSHAKE_MS);
  }

  #failedToConnect(error: Error): void {
    if (error.message === 'timeout') this.#chooseTransport();
    // Socket.IO retries a failed transport by itself, but never a refused handshake.
    if (this.#socket.active) return;
    if (error.message === 'too-fast') this.#retryLater();
    else this.#end(error.message as ErrorCode);
  }

  /**
   * A proxy may swallow a WebSocket without refusing it, which `tryAllTransports` never notices. But
   * after an outage, polling would wait on each of the browser's dead kept connections in turn, so
   * it gets one try at a time, and few where a WebSocket has worked.
   */
  #chooseTransport(): void {
    const cycle = this.#webSocketWorked ? 4 : 2;
    const poll = ++this.#silentTries % cycle === cycle - 1;
    this.#socket.io.opts.transports = poll ? ['polling', 'websocket'] : ['websocket', 'polling'];
  }

  #end(reason: ErrorCode | Farewell): void {
    this.ended = reason;
    this.close();
  }
}
