// Where a listening console can be reached.
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface ConsoleUrls {
  /** From its own machine. */
  url: string;
  /** From others. Empty while it serves loopback alone. */
  lanUrls: string[];
}

export function urlsOf(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces(),
): ConsoleUrls {
  const urlOf = (ip: string): string => `http://${isIPv6(ip) ? `[${ip}]` : ip}:${port}`;
  if (address !== '0.0.0.0' && address !== '::') {
    const isLoopback = address === '::1' || address.startsWith('127.');
    return { url: urlOf(address), lanUrls: isLoopback ? [] : [urlOf(address)] };
  }
  const lanUrls = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((entry) => urlOf(entry.address));
  return { url: urlOf('127.0.0.1'), lanUrls };
}
