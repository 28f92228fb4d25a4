import type { IncomingMessage } from 'node:http';
import type { JoinLink, RoomLinks } from '../shared/protocol';
import { inUrl, isLoopback, isWildcard, lanAddresses } from './lan';
import { projectorTokenOf } from './tokens';

export interface SiteOptions {
  /** The address listened on. */
  host: string;
  /** Ends in a slash. */
  publicUrl?: URL;
  /** How many proxies stand in front. With none, `X-Forwarded-*` headers count for nothing. */
  trustProxy: number;
}

/** Proxies and tunnels add these, and browsers never do. */
const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

/** A proxy need not show itself in a request, so the operator's word counts. */
export function expectsProxy({ publicUrl, trustProxy }: SiteOptions): boolean {
  return publicUrl !== undefined || trustProxy > 0;
}

/** Where the server is as others see it, and who is asking. */
export class Site {
  readonly basePath: string;

  constructor(private readonly options: SiteOptions) {
    this.basePath = options.publicUrl?.pathname ?? '/';
  }

  /** Routes are matched without the sub-path, which a proxy may or may not have taken off. */
  readonly stripBasePath = (request: IncomingMessage): void => {
    const { url = '/' } = request;
    if (url.startsWith(this.basePath)) request.url = url.slice(this.basePath.length - 1);
  };

  clientAddress(request: IncomingMessage): string {
    return this.#forwarded(request, 'for') ?? request.socket.remoteAddress ?? '';
  }

  /** A browser on this computer may use its network address, and then also connects from that. */
  isOwnComputer({ headers, socket }: IncomingMessage): boolean {
    const isForwarded = Object.keys(headers).some((name) => FORWARDING_HEADER.test(name));
    const from = socket.remoteAddress;
    if (expectsProxy(this.options) || isForwarded || from === undefined) return false;
    return from === socket.localAddress || isLoopback(from.replace(/^::ffff:/, ''));
  }

  /** Browsers let any site open a WebSocket, and say which one did. Programs send no origin. */
  isOwnPage(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined) return true;
    const own = [this.options.publicUrl, this.#requestedUrl(request)];
    return URL.canParse(origin) && own.some((url) => url?.host === new URL(origin).host);
  }

  links(request: IncomingMessage, code: string, consoleToken: string): RoomLinks {
    const base = this.options.publicUrl ?? this.#requestedUrl(request);
    return {
      code,
      joinUrl: this.joinLinks(request, code)[0]!.url,
      teacherUrl: `${base.href}teach/${code}#${consoleToken}`,
      projectorUrl: `${base.href}projector/${code}#${projectorTokenOf(consoleToken)}`,
    };
  }

  /** The teacher may be at localhost, but these links are for phones. The likeliest comes first. */
  joinLinks(request: IncomingMessage, code: string): JoinLink[] {
    const { publicUrl, host } = this.options;
    const url = new URL(`join/${code}`, publicUrl ?? this.#requestedUrl(request));
    const asked = { url: url.href };
    const isLocal = isLoopback(url.hostname) || isWildcard(url.hostname);
    const links = lanAddresses(host).map(({ address, adapter }) => {
      url.hostname = address;
      return { url: url.href, adapter };
    });
    const own = !publicUrl && links.find((link) => link.url === asked.url);
    if (own) return [...new Set([own, ...links])];
    return isLocal && !publicUrl && links.length > 0 ? links : [asked];
  }

  #requestedUrl(request: IncomingMessage): URL {
    const protocol = this.#forwarded(request, 'proto') === 'https' ? 'https' : 'http';
    const host = this.#forwarded(request, 'host') ?? request.headers.host;
    const asked = `${protocol}://${host ?? ''}`;
    if (URL.canParse(asked)) return new URL('/', new URL(asked).origin);
    const { localAddress = 'localhost', localPort = 80 } = request.socket;
    return new URL(`http://${inUrl(localAddress.replace(/%.*/, ''))}:${localPort}/`);
  }

  /** Each proxy appends to the header, so whatever precedes their part came from the client. */
  #forwarded(request: IncomingMessage, name: 'for' | 'host' | 'proto'): string | undefined {
    const { trustProxy } = this.options;
    const header = request.headers[`x-forwarded-${name}`];
    if (trustProxy === 0 || typeof header !== 'string') return undefined;
    return header.split(',').slice(-trustProxy)[0]?.trim();
  }
}
