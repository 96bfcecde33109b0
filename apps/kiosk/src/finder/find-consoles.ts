// Looks for consoles on the LAN, by mDNS.
import { CONSOLE_SERVICE_TYPE, consoleAdvertSchema, type ConsoleAdvert } from '@podbay/formats';
import { lanOf, openMdns, type Lan } from '@podbay/station/mdns';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Sightings } from './sightings';

const ROUND_MS = 3000;
/** A kiosk may look all day, and a console that starts or moves speaks up unasked. */
const SLOWING_ONCE_FOUND = 5;

export interface Search {
  lan?: Lan;
  roundMs?: number;
}

/**
 * Tells the listener of all that answer, whenever that changes, and gives a function that stops it.
 * Anyone on the LAN can answer, so an advert is only a place to ask who is there.
 */
export function findConsoles(
  listener: (consoles: ConsoleAdvert[]) => void,
  { lan = lanOf(networkInterfaces), roundMs = ROUND_MS }: Search = {},
): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  const sightings = new Sightings((consoles) => signal.aborted || listener(consoles));

  const askAt = async (address: string, roundEnd: Promise<void>): Promise<void> => {
    // A network that cannot be asked now is tried again in the next round.
    const bonjour = await openMdns(lan, address).catch(() => undefined);
    const hear = ({ txt }: { txt?: unknown }): void => {
      const advert = consoleAdvertSchema.safeParse(txt).data;
      // As a browser writes it: in lower case, and with no port 80.
      if (advert) sightings.add({ ...advert, origin: new URL(advert.origin).origin });
    };
    bonjour?.find({ type: CONSOLE_SERVICE_TYPE }, hear).on('txt-update', hear);
    await roundEnd;
    bonjour?.destroy();
  };

  // Each round starts afresh: a station often boots before its network does, and the library would
  // remember for eight hours a console that lost its power.
  void (async (): Promise<void> => {
    while (!signal.aborted) {
      const lengthMs = sightings.isEmpty ? roundMs : roundMs * SLOWING_ONCE_FOUND;
      const roundEnd = sleep(lengthMs, undefined, { signal }).catch(() => undefined);
      await Promise.all([roundEnd, ...lan.addresses().map((address) => askAt(address, roundEnd))]);
      sightings.endRound();
    }
  })();
  return () => stopping.abort();
}
