// Finds a group its bay, from the venue's stations and its queue.
import { ConflictException, Injectable, NotFoundException } from '@nestjs/common';
import { sameAddress, type Opening } from '@podbay/formats';
import { Database } from '../database/database';
import { QueueService } from '../missions/queue.service';
import { ScreensService } from '../stations/screens.service';
import { berthsFor, joined, onlineFirst, rankBerths, type Berth, type Wish } from './berths';

@Injectable()
export class BerthsService {
  constructor(
    private readonly database: Database,
    private readonly screens: ScreensService,
    private readonly queue: QueueService,
  ) {}

  /** Best first. */
  async openings(wish: Wish, among?: Berth[]): Promise<(Berth & Opening)[]> {
    const berths = berthsFor(wish.pilots, among ?? (await this.bays()));
    return rankBerths(berths, wish, await this.queue.situation());
  }

  /**
   * These bays joined, or else the best opening at the group's own venue.
   * @throws ConflictException when it is too small.
   */
  async choose(wish: Wish, bayIds?: number[]): Promise<Berth> {
    const bays = await this.bays(bayIds);
    const near = bays.filter(({ site }) => site === (wish.site ?? null));
    const [berth] = bayIds ? [joined(bays)] : await this.openings(wish, near);
    if (!berth) {
      const where = near.length < bays.length ? ` at ${wish.site ?? 'this venue'}` : '';
      throw new ConflictException(`No pod is in service${where}. Pair one on the Stations page.`);
    }
    if (berth.pods.length < wish.pilots) {
      throw new ConflictException(
        `The group needs ${wish.pilots} pods, and ${berth.name} can seat ${berth.pods.length}. ` +
          'Take some pilots off, or fly them as a party.',
      );
    }
    return berth;
  }

  /** For a group that has flown in these pods: at the same venue, or over the same SiteLink. */
  async chooseAgain(wish: Wish, addresses: string[]): Promise<Berth> {
    // A pod that has since been taken out of service still says where its pilot stands.
    const bays = await this.database.bay.findMany({
      where: { kind: 'venue' },
      include: { stations: true },
    });
    const before = bays.filter(({ stations }) =>
      stations.some((pod) => addresses.some((address) => sameAddress(address, pod.address))),
    );
    const [site, ...otherSites] = new Set(before.map((bay) => bay.site));
    const bayIds = otherSites.length > 0 ? before.map(({ id }) => id) : undefined;
    return this.choose({ ...wish, site }, bayIds);
  }

  /** Each of the venue's bays by itself, or only these. */
  async bays(ids?: number[]): Promise<Berth[]> {
    const bays = await this.database.bay.findMany({
      where: { kind: 'venue', id: ids && { in: ids } },
      include: { stations: { where: { outOfService: null } } },
      orderBy: { id: 'asc' },
    });
    const unknown = ids?.find((id) => !bays.some((bay) => bay.id === id));
    if (unknown) throw new NotFoundException(`There is no bay ${unknown}.`);

    return bays.map(({ id, name, site, stations }) => ({
      bayIds: [id],
      name,
      site,
      pods: stations
        .filter(({ defaultRole }) => defaultRole === 'pod')
        .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
        .map((pod) => ({
          name: pod.name,
          address: pod.address,
          online: this.screens.health(pod.secretHash).online,
        }))
        .sort(onlineFirst),
      screens: stations
        .filter(({ defaultRole }) => defaultRole !== 'pod')
        .map(({ address, defaultRole }) => ({ address, role: defaultRole })),
    }));
  }
}
