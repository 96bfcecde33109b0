// Two venues on one console: the second reaches it through a proxy that is as bad as the internet.
import {
  itemAt,
  type Bay,
  type MissionView,
  type ScoreRow,
  type StationRole,
} from '@podbay/formats';
import { scoresOf, seededRandom } from '@podbay/sim';
import type { Host } from '@podbay/station';
import { Internet, Witness } from '@podbay/station/sitelink-testing';
import { ConsoleProcess } from './console-process';
import { until } from './frail-bay';
import { HeadlessPods, type HeadlessPod } from './headless-pods';
import { Proxy } from './proxy';

const LOOK_INTERVAL_MS = 8;

export interface Site {
  bayId: number;
  /** Where its stations find the console. */
  url: string;
  pods: HeadlessPod[];
  camera: HeadlessPod;
  review: HeadlessPod;
}

export class SiteLink {
  readonly witness = new Witness();
  /** The console's own, and then the other. */
  readonly sites: Site[] = [];
  private readonly stations: HeadlessPods;

  private constructor(
    readonly venue: ConsoleProcess,
    private readonly proxy: Proxy,
  ) {
    this.stations = new HeadlessPods(venue);
    const internet = new Internet(seededRandom(1));
    proxy.lagMs = (direction) => internet.delayMs(direction, performance.now());
  }

  /** Takes options for `podbay serve`. Call `close` when done with it. */
  static async open(moreArgs: string[] = []): Promise<SiteLink> {
    const venue = await ConsoleProcess.open(moreArgs);
    return new SiteLink(venue, await Proxy.open(venue.url));
  }

  /** Gives each venue a bay of so many pods, a live cam and a review station. */
  async pair(podsEach: number): Promise<void> {
    const away = await this.venue.call<Bay>('POST', 'bays', { name: 'Bay 2', site: 'Harbourside' });
    this.sites.push(await this.fill(1, this.venue.url, podsEach));
    this.sites.push(await this.fill(away.id, this.proxy.url, podsEach));
  }

  /** Flies all the pods in one mission, and gives it once every station has seen its end. */
  async fly(length: number, vehicles: readonly string[]): Promise<MissionView> {
    const { venue, sites } = this;
    const pilots = sites
      .flatMap(({ pods }) => pods)
      .map(({ address }, seat) => ({
        address,
        role: 'pod',
        name: `Pilot ${seat + 1}`,
        vehicle: itemAt(vehicles, seat % vehicles.length),
        experience: 'veteran',
        dropzone: 'one',
      }));
    const screens = sites
      .flatMap(({ camera, review }) => [camera, review])
      .map(({ address, defaultRole }) => ({ address, role: defaultRole }));
    const booking = { length, hosts: [...pilots, ...screens] };
    const { id } = await venue.call<MissionView>('POST', 'missions', booking);
    await venue.call('POST', `missions/${id}/load`);
    await until(() => this.flying.every(({ station }) => station.state === 'ready'));
    await venue.launchWhenReady(id);

    const looking = setInterval(() => this.witness.look(this.hosts), LOOK_INTERVAL_MS);
    try {
      await until(() => this.hosts.every(({ world }) => world.latest('final')));
    } finally {
      clearInterval(looking);
    }
    const view = (): Promise<MissionView> => venue.call('GET', `missions/${id}`);
    await until(async () => (await view()).state === 'finished');
    return view();
  }

  /** As each pod and live cam has worked them out from its own world. */
  get scores(): ScoreRow[][] {
    return this.hosts.map(({ world }) => scoresOf(world));
  }

  async close(): Promise<void> {
    this.stations.hangUp();
    this.proxy.close();
    await this.venue.close();
  }

  private get flying(): HeadlessPod[] {
    return this.sites.flatMap(({ pods, camera }) => [camera, ...pods]);
  }

  private get hosts(): Host[] {
    return this.flying.flatMap(({ station }) => station.loaded?.host ?? []);
  }

  private async fill(bayId: number, url: string, podCount: number): Promise<Site> {
    const pair = (defaultRole: StationRole): Promise<HeadlessPod> =>
      this.stations.pair({ bayId, defaultRole }, undefined, url, this.witness.hooks());
    const [camera, review, ...pods] = await Promise.all([
      pair('camera'),
      pair('review'),
      ...Array.from({ length: podCount }, () => pair('pod')),
    ]);
    return { bayId, url, pods, camera, review };
  }
}
