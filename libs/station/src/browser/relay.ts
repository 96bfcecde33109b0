// What passes between a host in a Worker and its page: controls in; packets, time and instruments out.
import { seatOf, type LogFrame, type Packet } from '@podbay/formats';
import { motionOf, type Pilot } from '@podbay/sim';
import type { Host, HostOptions } from '../host';
import { ControlsQueue } from '../input/controls-queue';
import type { FeedNews } from './messages';
import { Readings } from './readings';

/** The page has these of its own mech at once, and so is spared their echo from the room. */
const OWN_KINDS: readonly Packet['kind'][] = ['motion', 'fire', 'flight', 'impact'];

export class Relay {
  /** The seat that the page flies, if it flies one. */
  seat: number | null = null;
  readonly controls = new ControlsQueue();
  readonly pilot: Pilot = () => this.controls.take();
  /** To be given to the host. */
  readonly listeners: Pick<HostOptions, 'onReceived' | 'onSent'> = {
    onReceived: (frame) => this.postFrame(frame),
    onSent: (packets) => this.postOwn(packets.filter((packet) => this.isOwn(packet))),
  };
  private readonly readings = new Readings();
  private posted = { roomTick: -1, tick: -1 };

  constructor(
    private readonly post: (news: FeedNews) => void,
    private readonly host: () => Host | undefined,
  ) {}

  /** Call this each time that the host has advanced. */
  advance(): void {
    const host = this.host();
    const roomTick = host?.roomTick ?? null;
    if (!host || roomTick === null || Math.floor(roomTick) === this.posted.roomTick) return;
    // A press made while the clock waits would otherwise act as it starts.
    if (host.phase !== 'running') this.controls.take();

    const mech = host.masters.find(({ seat }) => seat === this.seat)?.mech;
    if (mech && host.tick !== this.posted.tick) this.postOwn([motionOf(mech, host.tick)]);
    const instruments = mech
      ? { attributes: this.readings.newsOf(mech), contacts: mech.chassis.signals.contacts }
      : null;
    this.post({ type: 'tick', roomTick, at: performance.now(), instruments });
    this.posted = { roomTick: Math.floor(roomTick), tick: host.tick };
  }

  private isOwn(packet: Packet): boolean {
    return OWN_KINDS.includes(packet.kind) && seatOf(packet) === this.seat;
  }

  private postFrame(frame: LogFrame): void {
    // A press made while it was out of the room would otherwise act as it comes back.
    if (frame.kind === 'snapshot') this.controls.take();
    const isNews = (packet: Packet): boolean => frame.kind === 'snapshot' || !this.isOwn(packet);
    this.post({ type: 'frame', frame: { ...frame, packets: frame.packets.filter(isNews) } });
  }

  private postOwn(packets: Packet[]): void {
    if (packets.length === 0) return;
    this.post({ type: 'frame', frame: { kind: 'batch', tick: this.host()?.tick ?? 0, packets } });
  }
}
