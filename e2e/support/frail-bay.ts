// A mission in flight whose every host can be made to fail, and a live cam that sees what follows.
import type { MissionView, Packet, Station } from '@podbay/formats';
import type { World } from '@podbay/sim';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { ConsoleProcess, SHORT_COUNTDOWN } from './console-process';
import { HeadlessPods, type HeadlessPod } from './headless-pods';
import { PATIENCE } from './pages';
import { PodProcess } from './pod-process';
import { Proxy } from './proxy';

/** `cabled` is the pod behind the proxy, and `apart` the one in a process of its own. */
export const SEATS = { cabled: 0, apart: 1, bot: 2 };

export async function until(isSo: () => unknown): Promise<void> {
  const signal = AbortSignal.timeout(PATIENCE.timeout);
  while (!(await isSo())) await delay(PATIENCE.interval, null, { signal });
}

export class FrailBay {
  readonly pods: HeadlessPods;
  readonly apart: PodProcess;
  cabled!: HeadlessPod;
  review!: HeadlessPod;
  id = 0;
  private camera!: HeadlessPod;

  private constructor(
    readonly venue: ConsoleProcess,
    readonly cable: Proxy,
  ) {
    this.pods = new HeadlessPods(venue);
    this.apart = new PodProcess(venue.url);
  }

  /** Call `close` when done with it. */
  static async launch(): Promise<FrailBay> {
    const venue = await ConsoleProcess.open(SHORT_COUNTDOWN);
    const bay = new FrailBay(venue, await Proxy.open(venue.url));
    try {
      await bay.takeOff();
      return bay;
    } catch (error) {
      await bay.close();
      throw error;
    }
  }

  /** As the live cam has it. */
  get world(): World | undefined {
    return this.camera.station.loaded?.host.world;
  }

  standing(seat: number): Packet<'standing'> | undefined {
    return this.world?.latest('standing', seat);
  }

  view(): Promise<MissionView> {
    return this.venue.call('GET', `missions/${this.id}`);
  }

  /** As the desk has it. */
  async isOnline(seat: number): Promise<boolean> {
    const { hosts } = await this.view();
    return hosts.some((host) => host.seat === seat && host.health?.online);
  }

  /** Waits until its master has been heard from anew, and its mech is in play. */
  async flies(seat: number): Promise<void> {
    const since = this.camera.station.loaded?.host.tick ?? 0;
    const hasSpoken = (): boolean => (this.world?.latest('motion', seat)?.tick ?? 0) > since;
    await until(() => hasSpoken() && this.standing(seat)?.status === 'active');
  }

  /** The bot host is the console's only child. It needs Linux's `/proc`. */
  signalBotHost(signal: NodeJS.Signals): void {
    const pid = readdirSync('/proc').find((name) => parentOf(name) === this.venue.pid);
    if (!pid) throw new Error('The console has no bot host.');
    process.kill(Number(pid), signal);
  }

  async close(): Promise<void> {
    this.apart.kill();
    this.pods.hangUp();
    this.cable.close();
    await this.venue.close();
  }

  private async takeOff(): Promise<void> {
    const { venue, pods } = this;
    const apart = await this.apart.pair(venue);
    this.cabled = await pods.pair({}, undefined, this.cable.url);
    this.camera = await pods.pair({ defaultRole: 'camera' });
    this.review = await pods.pair({ defaultRole: 'review' });
    const pod = ({ address }: Pick<Station, 'address'>, name: string): object => ({
      address,
      name,
      role: 'pod',
      vehicle: 'warden',
      // Allies, so that nobody is dead when their turn comes to fail.
      team: 'red',
    });
    const hosts = [
      pod(this.cabled, 'Wraith'),
      pod(apart, 'Rook'),
      { ...pod({ address: 'bot-1' }, 'Anvil'), bot: 'veteran' },
      { address: this.camera.address, role: 'camera' },
      { address: this.review.address, role: 'review' },
    ];
    const booking = { scenario: 'teams', hosts };
    ({ id: this.id } = await venue.call<MissionView>('POST', 'missions', booking));
    await venue.call('POST', `missions/${this.id}/load`);
    await venue.launchWhenReady(this.id);
    await Promise.all(Object.values(SEATS).map((seat) => this.flies(seat)));
  }
}

function parentOf(pid: string): number | undefined {
  try {
    return Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  } catch {
    // It is no process, or has just ended.
    return undefined;
  }
}
