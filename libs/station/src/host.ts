// A host in one mission: it joins the room, follows its clock, keeps the world, and runs masters.
import {
  HostFrameCodec,
  InputError,
  RoomFrameCodec,
  TICKS_PER_SECOND,
  type LogFrame,
  type MasterPacket,
  type RoomFrame,
  type Snapshot,
} from '@podbay/formats';
import {
  BRISK,
  LEAD_TICKS,
  Master,
  missionTickAt,
  phaseAt,
  World,
  type Mission,
  type Now,
  type Phase,
  type Pilot,
} from '@podbay/sim';
import { HostClock } from './host-clock';

export interface HostOptions {
  now: Now;
  /** Who is at the controls of a seat that this host masters. */
  pilotFor(mission: Mission, seat: number): Pilot;
  /** Each snapshot and batch, once the world has taken it in. */
  onReceived?(frame: LogFrame): void;
  /** What the masters said in the ticks just run. */
  onSent?(packets: readonly MasterPacket[]): void;
}

const PING_INTERVAL_MS = 1000;
const MAX_TICKS_BEHIND = TICKS_PER_SECOND;
/** Its clock never steps back, and would take too long to slew away more than this. */
const MAX_TICKS_AHEAD = TICKS_PER_SECOND / 2;
const JOIN_PATIENCE_MS = 3000;
/** With a ping each second, masters stop no later than the referee withdraws their mechs. */
const PING_PATIENCE_MS = 1500;
const MAX_PINGS_AWAITED = 8;

/** All that a join builds, and that the next join throws away. */
interface Session {
  epoch: number;
  clock: HostClock;
  masters: Master[];
  /** The last tick that the masters have run. */
  tick: number;
}

export class Host {
  readonly world: World;
  private readonly pilots: Map<number, Pilot>;
  private readonly incoming = new RoomFrameCodec();
  private outgoing = new HostFrameCodec();
  private session: Session | null = null;
  /** When it sent the join that is yet to be answered. */
  private askedAt: number | null = null;
  /** When each ping that is yet to be answered was sent, by its id. */
  private readonly pings = new Map<number, number>();
  private lastPing = { id: 0, at: -Infinity };

  constructor(
    mission: Mission,
    seats: readonly number[],
    private readonly send: (frame: Uint8Array) => void,
    private readonly options: HostOptions,
  ) {
    // Masters must aim at what their page draws.
    this.world = new World(mission, null, seats.length > 0 ? BRISK : undefined);
    this.pilots = new Map(seats.map((seat) => [seat, options.pilotFor(mission, seat)]));
  }

  /** Null until the room has answered the latest join. */
  get phase(): Phase | null {
    return this.session && phaseAt(this.world.schedule, this.session.clock.read());
  }

  /** The room's count, with its fraction. */
  get roomTick(): number | null {
    return this.session?.clock.read() ?? null;
  }

  /** The last tick of the mission clock that has been run. */
  get tick(): number {
    return this.session?.tick ?? 0;
  }

  get roundTripMs(): number | null {
    return this.session?.clock.roundTripMs ?? null;
  }

  get masters(): readonly Master[] {
    return this.session?.masters ?? [];
  }

  /** Asks for a snapshot. Nothing moves until it comes, and then all is rebuilt from it. */
  join(): void {
    this.leave();
    this.askedAt = this.options.now();
    this.send(this.outgoing.write({ kind: 'join' }));
  }

  leave(): void {
    this.session = null;
    this.askedAt = null;
    this.pings.clear();
  }

  receive(bytes: Uint8Array): void {
    try {
      for (const frame of this.incoming.read(bytes)) this.take(frame);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.session) this.join();
    }
  }

  /** Runs the ticks that are due. Call it at least once a tick. */
  advance(): void {
    const { session, world, askedAt } = this;
    if (askedAt !== null && this.options.now() - askedAt > JOIN_PATIENCE_MS) return this.join();
    if (!session || world.latest('final')) return;
    const due = Math.floor(missionTickAt(world.schedule, session.clock.read() + LEAD_TICKS));
    if (due - session.tick > MAX_TICKS_BEHIND) return this.join();
    if (session.clock.leadTicks > MAX_TICKS_AHEAD) return this.join();
    if (due > session.tick && this.isCutOff(session)) return this.join();

    const packets: MasterPacket[] = [];
    while (session.tick < due) {
      session.tick++;
      for (const master of session.masters) packets.push(...master.step(session.tick));
    }
    if (packets.length > 0) {
      this.options.onSent?.(packets);
      this.send(this.outgoing.write({ kind: 'packets', epoch: session.epoch, packets }));
    }
    if (this.isPingDue(session)) this.ping();
  }

  /** Until the clock has settled, each answer brings on the next. */
  private isPingDue({ clock }: Session): boolean {
    if (!clock.isSettled && this.pings.size === 0) return true;
    return this.options.now() - this.lastPing.at >= PING_INTERVAL_MS;
  }

  /** Masters that flew on over a stalled link would shoot at a world that cannot shoot back. */
  private isCutOff({ masters }: Session): boolean {
    const [oldestSentAt = Infinity] = this.pings.values();
    return masters.length > 0 && this.options.now() - oldestSentAt > PING_PATIENCE_MS;
  }

  private take(frame: RoomFrame): void {
    if (frame.kind === 'snapshot') return this.rebuild(frame);
    const { session } = this;
    if (!session) return;

    if (frame.kind === 'pong') {
      const sentAt = this.pings.get(frame.id);
      if (sentAt !== undefined) session.clock.observe(sentAt, frame.roomTick);
      this.pings.delete(frame.id);
      return;
    }
    this.world.receive(frame, Math.max(frame.tick, session.tick));
    for (const packet of frame.packets) for (const master of session.masters) master.hear(packet);
    this.options.onReceived?.(frame);
  }

  private rebuild(snapshot: Snapshot): void {
    this.world.receive(snapshot);
    this.outgoing = new HostFrameCodec();
    this.askedAt = null;
    this.pings.clear();
    this.session = {
      epoch: snapshot.epoch,
      clock: new HostClock(this.options.now, snapshot.roomTick),
      masters: [...this.pilots].map(([seat, pilot]) => new Master(this.world, seat, pilot)),
      tick: snapshot.tick,
    };
    this.options.onReceived?.(snapshot);
    this.ping();
  }

  private ping(): void {
    const { id, at } = (this.lastPing = { id: this.lastPing.id + 1, at: this.options.now() });
    this.pings.set(id, at);
    this.pings.delete(id - MAX_PINGS_AWAITED);
    this.send(this.outgoing.write({ kind: 'ping', id }));
  }
}
