// Keeps the console's adverts on the LAN as they should be, one for each network.
import { CONSOLE_SERVICE_TYPE, type ConsoleAdvert } from '@podbay/formats';
import { openMdns, type Lan } from '@podbay/station/mdns';
import type Bonjour from 'bonjour-service';
import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';

/** By the address of this machine on the network where each belongs. */
export type Adverts = Map<string, ConsoleAdvert>;

/** Its calls must take turns. */
export class Advertiser {
  private readonly shown = new Map<string, { advert: ConsoleAdvert; bonjour: Bonjour }>();
  private readonly failing = new Set<string>();

  constructor(
    private readonly lan: Lan,
    private readonly log: Logger,
  ) {}

  /** Withdraws any others. One that cannot be published is tried again at the next call. */
  async show(adverts: Adverts): Promise<void> {
    for (const [address, { advert, bonjour }] of this.shown) {
      if (isDeepStrictEqual(advert, adverts.get(address))) continue;
      this.shown.delete(address);
      await new Promise((resolve) => bonjour.unpublishAll(() => bonjour.destroy(resolve)));
    }
    for (const [address, advert] of adverts) {
      if (!this.shown.has(address)) await this.publish(address, advert);
    }
  }

  private async publish(address: string, advert: ConsoleAdvert): Promise<void> {
    const { origin, id } = advert;
    try {
      const bonjour = await openMdns(this.lan, address);
      this.shown.set(address, { advert, bonjour });
      // Its id makes the name unique, and leaves the machine's own to the system's responder.
      const name = `podbay-${id.slice(0, 8)}`;
      bonjour.publish({
        type: CONSOLE_SERVICE_TYPE,
        name,
        host: `${name}.local`,
        port: Number(origin.split(':').at(-1)),
        txt: advert,
        probe: false,
        disableIPv6: true,
      });
      this.failing.delete(address);
      this.log.info({ event: 'console.advertised' }, `Advertising ${origin} by mDNS`);
    } catch (err) {
      if (this.failing.has(address)) return;
      this.failing.add(address);
      this.log.warn({ err }, `Cannot advertise by mDNS, so kiosks must be given ${origin}`);
    }
  }
}
