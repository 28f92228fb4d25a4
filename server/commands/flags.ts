import { InvalidArgumentError, Option } from 'commander';
import { wholeNumberOption } from './options';

export const DEFAULT_PORT = 3000;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface ServeFlags {
  port: number;
  host: string;
  data: string;
  publicUrl?: URL;
  hostKey?: string;
  anyoneCanHost: boolean;
  trustProxy: number;
  expiryDays: number;
  logLevel: (typeof LOG_LEVELS)[number];
}

/** Each flag is also a variable: `--public-url` is `RINGLEADER_PUBLIC_URL`. An empty one is unset. */
function flag(flags: string, description: string, fallbackVariable?: string): Option {
  const option = new Option(flags, description);
  const variable = `RINGLEADER_${option.name().toUpperCase().replaceAll('-', '_')}`;
  const { env } = process;
  if (env[variable] === '') delete env[variable];
  return option.env(
    !env[variable] && fallbackVariable && env[fallbackVariable] ? fallbackVariable : variable,
  );
}

export function dataFlag(): Option {
  return flag('--data <dir>', 'folder that holds the rooms').default('ringleader-data');
}

export function serveFlags(): Option[] {
  return [
    flag('--port <number>', 'port to listen on; 0 picks a free one', 'PORT')
      .argParser(wholeNumberOption(0, 65_535))
      .default(DEFAULT_PORT),
    flag('--host <address>', 'address to listen on').default('0.0.0.0'),
    dataFlag(),
    flag('--public-url <url>', 'address for links and QR codes').argParser(parsePublicUrl),
    flag('--host-key <key>', 'whoever has this key opens rooms, from anywhere').argParser(
      parseHostKey,
    ),
    flag('--anyone-can-host [true|false]', 'let anyone open rooms, and not this computer alone')
      .argParser(parseSwitch)
      .preset('true')
      .default(false),
    flag('--trust-proxy [count]', 'believe the X-Forwarded headers of this many proxies')
      .argParser(parseProxyCount)
      .preset('1')
      .default(0),
    flag('--expiry-days <days>', "erase a room's students this long after its last use")
      .argParser(parseDays)
      .default(180),
    flag('--log-level <level>', 'least level to log').choices(LOG_LEVELS).default('info'),
  ];
}

function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username) {
    throw new InvalidArgumentError('Give a whole address, such as https://example.edu/ringleader.');
  }
  return new URL(url.origin + url.pathname.replace(/\/*$/, '/'));
}

/** It travels in a header. An empty one would leave open a server that was meant to be closed. */
function parseHostKey(text: string): string {
  if (/^[ -~]+$/.test(text.trim())) return text.trim();
  throw new InvalidArgumentError('Use letters without accents, digits and punctuation.');
}

/** As a plain switch, it would be turned on by a variable that says `false`. */
function parseSwitch(text: string): boolean {
  if (/^(true|1|false|0)$/i.test(text.trim())) return /true|1/i.test(text);
  throw new InvalidArgumentError('Give true or false.');
}

function parseProxyCount(text: string): number {
  const word = text.trim().toLowerCase();
  if (word === 'true' || word === 'false') return Number(word === 'true');
  if (/^\d$/.test(word)) return Number(word);
  throw new InvalidArgumentError('Give the number of proxies in front of the server, such as 1.');
}

function parseDays(text: string): number {
  const days = Number(text);
  if (days > 0 && days <= 36_500) return days;
  throw new InvalidArgumentError('Give a number of days above 0, and at most 36500.');
}
