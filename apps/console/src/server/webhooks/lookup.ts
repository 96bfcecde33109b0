// Looks a host name up once for all who are asking. With no internet a look-up can outlast its
// attempt and cannot be called off, so one for each retry would queue up without end.
import dns from 'node:dns';
import type { LookupFunction } from 'node:net';

const waiting = new Map<string, Parameters<LookupFunction>[2][]>();

/** Node gives look-ups half of its pool of threads at most, so files and gzip never wait for one. */
export const sharedLookup: LookupFunction = (hostname, options, answer) => {
  const askers = waiting.get(hostname) ?? [];
  if (askers.push(answer) > 1) return;
  dns.lookup(hostname, options, (error, address, family) => {
    waiting.delete(hostname);
    for (const asker of askers) asker(error, address, family);
  });
  waiting.set(hostname, askers);
};
