// Where a listening console can be reached.
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { certifiedHost, type Tls } from '../http/tls';

export interface ConsoleUrls {
  /** From its own machine. */
  url: string;
  /** From others. Empty while it serves loopback alone. */
  lanUrls: string[];
}

export function servesEveryAddress(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

export function urlsOf(
  { address, port }: AddressInfo,
  tls: Tls | undefined,
  interfaces = networkInterfaces(),
): ConsoleUrls {
  const urlOf = (host: string): string =>
    `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const lanUrlOf = (ip: string): string => urlOf(tls ? certifiedHost(tls, ip) : ip);
  if (!servesEveryAddress(address)) {
    const isLoopback = address === '::1' || address.startsWith('127.');
    return { url: urlOf(address), lanUrls: isLoopback ? [] : [lanUrlOf(address)] };
  }
  const lanUrls = Object.values(interfaces)
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((entry) => lanUrlOf(entry.address));
  return { url: urlOf('127.0.0.1'), lanUrls: [...new Set(lanUrls)] };
}

/** A venue address from before the console had a certificate would lead to a port that now speaks TLS. */
export function linkBaseOf({ url, lanUrls }: ConsoleUrls, venueAddress: string | null): string {
  const base = (venueAddress ?? lanUrls[0] ?? url).replace(/\/+$/, '');
  const { protocol, port } = new URL(url);
  const isOurPort = port !== '' && new URL(base).port === port;
  return isOurPort ? base.replace(/^http:/, protocol) : base;
}
