// Which of a machine's networks its console serves, and what it is called on each.
import type { AddressInfo } from 'node:net';
import type { Tls } from '../http/tls';
import { servesEveryAddress, urlsOf } from '../venue/addresses';

/** Empty while it serves loopback alone. */
export function originsOf(
  bound: AddressInfo,
  tls: Tls | undefined,
  addresses: string[],
): { address: string; origin: string }[] {
  return addresses
    .filter((address) => servesEveryAddress(bound.address) || address === bound.address)
    .flatMap((address) =>
      urlsOf({ ...bound, address }, tls).lanUrls.map((origin) => ({ address, origin })),
    );
}
