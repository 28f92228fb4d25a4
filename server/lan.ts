import type { NetworkInterfaceInfo } from 'node:os';
import { networkInterfaces } from 'node:os';

/** Virtual machines, containers and VPNs, by their adapters' names and hardware addresses. */
const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|ppp|wg|zt)|tailscale|nordlynx|vpn|zerotier/i;
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56:c0)/;
const WIFI_NAME = /^(wl|wi-?fi|en0$)/i;

export interface LanAddress {
  address: string;
  adapter: string;
}

/** Higher for an adapter that phones are less likely to reach. */
function doubtAbout(adapter: string, { address, mac }: NetworkInterfaceInfo): number {
  if (address.startsWith('169.254.')) return 4;
  if (VIRTUAL_NAME.test(adapter) || VIRTUAL_MAC.test(mac)) return 3;
  // The first address of a network is its router's, so this computer made that network.
  if (address.endsWith('.1')) return 2;
  return WIFI_NAME.test(adapter) ? 0 : 1;
}

export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(hostname);
}

export function isWildcard(hostname: string): boolean {
  return /^(0\.0\.0\.0|\[?::\]?)$/.test(hostname);
}

export function inUrl(address: string): string {
  return address.includes(':') ? `[${address}]` : address;
}

/** Where this computer reaches a server that listens on `boundTo`. */
export function localUrl(boundTo: string, port: number): string {
  return `http://${isWildcard(boundTo) ? 'localhost' : inUrl(boundTo)}:${port}`;
}

/** Where other devices can reach a server that listens on `boundTo`, the likeliest first. */
export function lanAddresses(
  boundTo: string,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): LanAddress[] {
  if (isLoopback(boundTo)) return [];
  if (!isWildcard(boundTo)) return [{ address: inUrl(boundTo), adapter: '' }];
  return Object.entries(interfaces)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ adapter, info })))
    .filter(({ info }) => info.family === 'IPv4' && !info.internal)
    .sort((a, b) => doubtAbout(a.adapter, a.info) - doubtAbout(b.adapter, b.info))
    .map(({ adapter, info }) => ({ address: info.address, adapter }));
}
