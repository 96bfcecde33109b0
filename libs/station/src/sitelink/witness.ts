// Watches the stations of one mission, and measures what SiteLink promises of them.
import type { LogFrame } from '@podbay/formats';
import { groundDistance, toSeconds, wrapAngle, type Presence } from '@podbay/sim';
import type { Host, HostOptions } from '../host';
import { HitLedger } from './hit-ledger';

/** A step is a replicant's change in one tick, as a multiple of the most that its mech is rated for. */
export const PROMISES = { clockTicks: 2, walkStep: 2, turnStep: 3 };

export class Witness {
  readonly hits = new HitLedger();
  /** The widest that any two clocks were apart, and the largest steps. */
  readonly worst = { clockTicks: 0, walkStep: 0, turnStep: 0 };
  rejoins = 0;
  withdrawals = 0;
  private stations = 0;
  private readonly drawn = new Map<Host, { tick: number; mechs: readonly Presence[] }>();

  /** The options for one more station. The first reads the log for all. */
  hooks(): Pick<HostOptions, 'onSent' | 'onReceived'> {
    const readsLog = this.stations++ === 0;
    let hasJoined = false;
    // A missile that is aloft flies on after the end, by when its pilot's screen says that it is over.
    let knownEndTick = Infinity;
    return {
      onSent: (packets) => {
        for (const packet of packets) {
          if (packet.kind === 'claim' && packet.tick <= knownEndTick) this.hits.claim(packet);
        }
      },
      onReceived: (frame) => {
        if (frame.kind === 'snapshot' && hasJoined) this.rejoins++;
        hasJoined = true;
        for (const packet of frame.packets) {
          if (packet.kind === 'schedule') knownEndTick = packet.endTick;
        }
        if (readsLog) this.read(frame);
      },
    };
  }

  /** Call it at least once a tick. */
  look(hosts: readonly Host[]): void {
    const flying = hosts.filter(({ phase }) => phase === 'running');
    this.compareClocks(flying);
    for (const host of flying) this.draw(host);
  }

  private read({ packets }: LogFrame): void {
    for (const packet of packets) {
      this.hits.read(packet);
      if (packet.kind === 'standing' && packet.status === 'withdrawn') this.withdrawals++;
    }
  }

  /** Each is read twice, so that a hitch between two readings is not taken for a disagreement. */
  private compareClocks(hosts: Host[]): void {
    const read = (host: Host): number => host.roomTick ?? 0;
    const [before, after] = [hosts.map(read), hosts.map(read)];
    this.note('clockTicks', Math.max(...before) - Math.min(...after));
  }

  private draw(host: Host): void {
    const { tick, world, masters } = host;
    const last = this.drawn.get(host);
    if (last?.tick === tick) return;
    const mechs = world
      .mechsAt(tick)
      .filter(({ seat }) => !masters.some((master) => master.seat === seat.index))
      .map((mech) => ({ ...mech, pose: { ...mech.pose } }));
    this.drawn.set(host, { tick, mechs });
    if (!last) return;

    const seconds = toSeconds(tick - last.tick);
    for (const { seat, life, pose } of mechs) {
      const before = last.mechs.find((mech) => mech.seat === seat && mech.life === life)?.pose;
      if (!before) continue;
      const { topSpeed, walkTurnRate } = seat.blueprint.drive;
      this.note('walkStep', groundDistance(before, pose) / seconds / topSpeed);
      const turned = Math.abs(wrapAngle(pose.heading - before.heading));
      this.note('turnStep', turned / seconds / walkTurnRate);
    }
  }

  private note(measure: keyof Witness['worst'], value: number): void {
    this.worst[measure] = Math.max(this.worst[measure], value);
  }
}
