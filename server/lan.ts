import type { NetworkInterfaceInfo } from 'node:os';
import { networkInterfaces } from 'node:os';

const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(hostname);
}

export function isWildcard(hostname: string): boolean {
  return /^(0\.0\.0\.0|\[?::\]?)$/.test(hostname);
}

export function inUrl(address: string): string {
  return address.includes(':') ? `[${address}]` : address;
}

/** Where other devices can reach a server that listens on `boundTo`, the likeliest first. */
export function lanAddresses(
  boundTo: string,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  if (isLoopback(boundTo)) return [];
  if (!isWildcard(boundTo)) return [inUrl(boundTo)];
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({
          address,
          doubt: Number(VIRTUAL_INTERFACE.test(name) || address.startsWith('169.254.')),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}
