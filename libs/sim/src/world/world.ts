// The world: what the packets so far add up to. Room, pod, live cam and replay each hold one, and
// it decides nothing, so that they cannot disagree.
import {
  isEvent,
  itemAt,
  PACKET_KINDS,
  seatOf,
  specOf,
  subjectOf,
  type EventPacket,
  type LogFrame,
  type Packet,
  type StateKind,
} from '@podbay/formats';
import type { Mission, Seat } from '../mission/mission';
import { toTicks } from '../time';
import { motionOfDrop, type Pose } from './reckon';
import { BRISK, GENTLE, Replicant } from './replicant';
import type { Schedule } from './schedule';

/** How long each kind of event is kept, for the effects and captions that show it. */
const EVENT_MEMORY_TICKS: Record<EventPacket['kind'], number> = {
  fire: toTicks(2),
  flight: toTicks(3),
  impact: toTicks(3),
  damage: toTicks(2),
  score: toTicks(11),
  kill: toTicks(30),
  severed: toTicks(30),
};
/** Old events are cleared out this often, so a reader may meet one that is a little past its time. */
const PRUNING_TICKS = toTicks(0.5);
const STATE_KINDS = PACKET_KINDS.filter((kind) => specOf(kind).keep === 'state') as StateKind[];
/** What a new mech does not inherit from the last. */
const OF_ONE_LIFE = ['motion', 'condition', 'vitals', 'signals', 'assailant'] as const;

/** A mech that is in play: one that can be seen, hit and walked into. */
export interface Presence {
  seat: Seat;
  life: number;
  pose: Pose;
  /** Each zone's damage level. */
  zones: readonly number[];
  isProtected: boolean;
}

export class World {
  private readonly states = new Map<StateKind, (Packet | undefined)[]>();
  private readonly replicants: (Replicant | undefined)[] = [];
  private readonly heardTicks: number[] = [];
  private recent: EventPacket[] = [];
  /** The same events, kind by kind. */
  private readonly recentByKind = new Map<EventPacket['kind'], EventPacket[]>();
  private prunedTick = 0;
  private present: { tick: number; mechs: Presence[] } | null = null;

  /**
   * Only a room's `mission` is replaced: to add seats, or before the launch for a pilot's choice.
   * Updates for `ownSeat` come straight from its master, every tick, and so are not eased.
   * A world that is aimed in eases the others briskly.
   */
  constructor(
    public mission: Mission,
    private readonly ownSeat: number | null = null,
    private readonly easing = ownSeat === null ? GENTLE : BRISK,
  ) {}

  /** A snapshot replaces everything. `tick` is the reader's own time, which corrections ease from. */
  receive(frame: LogFrame, tick = frame.tick): void {
    if (frame.kind === 'snapshot') {
      this.states.clear();
      this.replicants.length = 0;
      this.remember([]);
    }
    for (const packet of frame.packets) this.apply(packet, tick, frame.kind === 'batch');
    if (Math.abs(frame.tick - this.prunedTick) >= PRUNING_TICKS) {
      this.remember(this.eventsAt(frame.tick));
      this.prunedTick = frame.tick;
    }
    this.present = null;
  }

  /** The packets that rebuild this world from nothing, less the private ones that `mayRead` bars. */
  snapshot(tick: number, mayRead: (seat: number) => boolean = () => true): Packet[] {
    const states = STATE_KINDS.flatMap((kind) => this.states.get(kind) ?? []).filter(
      (packet): packet is Packet =>
        packet !== undefined && (!specOf(packet.kind).private || mayRead(seatOf(packet))),
    );
    return [...states, ...this.eventsAt(tick)];
  }

  /** `subject` is a seat, or the number of a prop or a target. */
  latest<Kind extends StateKind>(kind: Kind, subject = 0): Packet<Kind> | undefined {
    return this.states.get(kind)?.[subject] as Packet<Kind> | undefined;
  }

  get schedule(): Schedule | undefined {
    return this.latest('schedule');
  }

  /** Recent events, oldest first. The list is only added to, until pruning or a snapshot replaces it. */
  get events(): readonly EventPacket[] {
    return this.recent;
  }

  /** Those of one kind, which spares a reader the many that it has no use for. */
  eventsOf<Kind extends EventPacket['kind']>(kind: Kind): readonly Packet<Kind>[] {
    const events: readonly unknown[] = this.recentByKind.get(kind) ?? [];
    return events as readonly Packet<Kind>[];
  }

  /** A pilot's latest mech, dead or alive. */
  replicant(seat: number): Replicant | undefined {
    return this.replicants[seat];
  }

  /** When its master's last update reached this world. */
  heardTick(seat: number): number {
    return this.heardTicks[seat] ?? 0;
  }

  zonesOf(seat: number): readonly number[] {
    const condition = this.latest('condition', seat);
    return condition?.zones ?? itemAt(this.mission.seats, seat).blueprint.zones.map(() => 0);
  }

  /** Mechs stand still from the end tick on. */
  movingTick(tick: number): number {
    return Math.min(tick, this.schedule?.endTick ?? tick);
  }

  mechsAt(tick: number): readonly Presence[] {
    if (this.present?.tick !== tick) {
      const mechs: Presence[] = [];
      const movingTick = this.movingTick(tick);
      for (const seat of this.mission.seats) {
        const standing = this.latest('standing', seat.index);
        const replicant = this.replicants[seat.index];
        if (standing?.status !== 'active' || !replicant) continue;
        mechs.push({
          seat,
          life: standing.life,
          pose: replicant.poseAt(movingTick),
          zones: this.zonesOf(seat.index),
          isProtected: tick < standing.protectedUntilTick,
        });
      }
      this.present = { tick, mechs };
    }
    return this.present.mechs;
  }

  private apply(packet: Packet, tick: number, eased: boolean): void {
    if (isEvent(packet)) this.note(packet);
    if (specOf(packet.kind).keep === 'state') {
      this.shelf(packet.kind as StateKind)[subjectOf(packet)] = packet;
    }

    const seat = seatOf(packet);
    if (packet.kind === 'drop') {
      for (const kind of OF_ONE_LIFE) this.shelf(kind)[seat] = undefined;
      this.replicants[seat] = new Replicant(motionOfDrop(packet), this.easing);
      this.heardTicks[seat] = tick;
    } else if (packet.kind === 'motion') {
      this.replicants[seat]?.correct(packet, this.movingTick(tick), eased && seat !== this.ownSeat);
      this.heardTicks[seat] = tick;
    }
  }

  private remember(events: readonly EventPacket[]): void {
    this.recent = [];
    this.recentByKind.clear();
    for (const event of events) this.note(event);
  }

  private note(event: EventPacket): void {
    this.recent.push(event);
    const alike = this.recentByKind.get(event.kind);
    if (alike) alike.push(event);
    else this.recentByKind.set(event.kind, [event]);
  }

  private shelf(kind: StateKind): (Packet | undefined)[] {
    let shelf = this.states.get(kind);
    if (!shelf) this.states.set(kind, (shelf = []));
    return shelf;
  }

  private eventsAt(tick: number): EventPacket[] {
    return this.recent.filter((event) => tick - event.tick <= EVENT_MEMORY_TICKS[event.kind]);
  }
}
