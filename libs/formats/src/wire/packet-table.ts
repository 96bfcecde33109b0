// Every packet, described once. This table gives their types, their bytes and their deltas, and
// says who may send each and how long a world keeps it. The order of kinds and of fields is part
// of the wire and spool formats.
import { MAX_PILOTS } from '../egg/egg';
import { choice, fixed, list, optionalInteger, record, type RecordField } from './fields';
import {
  cause,
  count,
  fixture,
  flag,
  GAITS,
  hit,
  life,
  LOOKS,
  MAX_HITS_PER_PACKET,
  MAX_TICK,
  MAX_ZONES,
  metresPerSecond,
  optionalSeat,
  points,
  position,
  radians,
  radiansPerSecond,
  reason,
  roughPosition,
  seat,
  shot,
  tally,
  tick,
  velocity,
  weapon,
  wholeMetres,
  zone,
} from './packet-fields';

export interface PacketSpec {
  from: 'master' | 'room';
  /** A world keeps each seat's latest `state`, recent `event`s, and nothing of a `request`. */
  keep: 'state' | 'event' | 'request';
  /** Recorded, but relayed to nobody, and found only in its own master's snapshot. */
  private?: true;
  fields: RecordField<{ readonly tick: number }>;
}

/** `seat` is always the pilot that a packet is about, and for a master's packet, its sender. */
export const PACKETS = {
  /** How the mission clock follows the room's. Start, pause, resume and stop each rewrite it. */
  schedule: {
    from: 'room',
    keep: 'state',
    fields: record({
      tick,
      /** The clock runs on from `startTick` when the room's own count reaches `startRoomTick`. */
      startRoomTick: tick,
      startTick: tick,
      holdTick: optionalInteger(MAX_TICK),
      endTick: tick,
    }),
  },
  /** The referee gives a pilot a new mech. */
  drop: {
    from: 'room',
    keep: 'state',
    fields: record({ tick, seat, life, ...position, heading: radians }),
  },
  /** All that the referee holds on one pilot. */
  standing: {
    from: 'room',
    keep: 'state',
    fields: record({
      tick,
      seat,
      life,
      /**
       * `withdrawn` while the master is silent; `out` with no lives left, or once removed. A
       * latecomer is `dead`, in life 0, until their first drop.
       */
      status: choice(['active', 'withdrawn', 'dead', 'out']),
      ...tally,
      protectedUntilTick: tick,
      returnTick: tick,
      killer: optionalSeat,
    }),
  },
  /** Where a mech is, and how to reckon it from there. */
  motion: {
    from: 'master',
    keep: 'state',
    fields: record({
      tick,
      seat,
      life,
      ...position,
      heading: radians,
      /** Forward. It moves toward `targetSpeed` at `acceleration`. */
      speed: metresPerSecond,
      targetSpeed: metresPerSecond,
      acceleration: fixed(0, 300, 10),
      climbRate: metresPerSecond,
      turnRate: radiansPerSecond,
      twist: radians,
      twistRate: radiansPerSecond,
      elevation: radians,
      elevationRate: radiansPerSecond,
      gait: choice(GAITS),
      /** How far through its clip the gait is, and how many clips it gets through in a second. */
      stride: fixed(0, 1, 100),
      strideRate: fixed(0, 10, 50),
      look: choice(LOOKS),
    }),
  },
  /** Each zone's damage level. */
  condition: {
    from: 'master',
    keep: 'state',
    fields: record({ tick, seat, life, zones: list(fixed(0, 1, 1000), MAX_ZONES) }),
  },
  /** What only the master knows, as its subsystems save it, for rebuilding it after a join. */
  vitals: {
    from: 'master',
    keep: 'state',
    private: true,
    fields: record({ tick, seat, life, values: list(fixed(-1e9, 1e9, 100), 1024) }),
  },
  /** What others can tell of a mech's systems from outside. */
  signals: {
    from: 'master',
    keep: 'state',
    fields: record({
      tick,
      seat,
      life,
      /** Whom it has a missile lock on. */
      lock: optionalSeat,
      searchlight: flag,
      /** It is flushing or leaking coolant. */
      venting: flag,
    }),
  },
  /** A weapon fires. A beam ends at the point given; what is `flying` only sets out toward it. */
  fire: {
    from: 'master',
    keep: 'event',
    fields: record({
      tick,
      seat,
      weapon,
      ...roughPosition,
      struck: choice(['nothing', 'ground', 'mech', 'flying']),
    }),
  },
  /** A round or a missile: its launch, and then corrections to the path reckoned from it. */
  flight: {
    from: 'master',
    keep: 'event',
    fields: record({
      tick,
      seat,
      shot,
      weapon,
      ...roughPosition,
      /** In metres a second. */
      velocityX: velocity,
      velocityY: velocity,
      velocityZ: velocity,
      /** Whom its seeker follows. */
      target: optionalSeat,
      /** For this much longer it speeds up by `thrust`, and turns at `turnRate` toward its aim. */
      burnSeconds: fixed(0, 5, 10),
      thrust: fixed(0, 400, 1),
      turnRate: fixed(0, 20, 100),
      aimX: wholeMetres,
      aimY: wholeMetres,
      aimZ: wholeMetres,
    }),
  },
  /** Where a round or a missile ended. */
  impact: {
    from: 'master',
    keep: 'event',
    fields: record({
      tick,
      seat,
      shot,
      weapon,
      ...roughPosition,
      struck: choice(['nothing', 'ground', 'mech']),
    }),
  },
  /** A shooter's hits on one victim in one tick. It counts for nothing until the victim agrees. */
  claim: {
    from: 'master',
    keep: 'request',
    fields: record({
      tick,
      seat,
      victim: seat,
      victimLife: life,
      hits: list(hit, MAX_HITS_PER_PACKET),
    }),
  },
  /** The victim announces what it took. Points come from this. */
  damage: {
    from: 'master',
    keep: 'event',
    fields: record({
      tick,
      seat,
      life,
      attacker: optionalSeat,
      hits: list(hit, MAX_HITS_PER_PACKET),
    }),
  },
  /** The victim announces its own death. */
  death: {
    from: 'master',
    keep: 'request',
    fields: record({ tick, seat, life, killer: optionalSeat, cause }),
  },
  /** A dead pilot asks for a drop zone. */
  dropRequest: { from: 'master', keep: 'request', fields: record({ tick, seat, life }) },
  /** The referee's ruling on a death, and where the wreck lies. */
  kill: {
    from: 'room',
    keep: 'event',
    fields: record({
      tick,
      seat,
      life,
      killer: optionalSeat,
      cause,
      ...position,
      heading: radians,
      /** The zones that had been destroyed by then. */
      lost: list(zone, MAX_ZONES),
    }),
  },
  /** A pilot's score is the sum of these. */
  score: {
    from: 'room',
    keep: 'event',
    fields: record({ tick, seat, points, reason }),
  },
  /** The result, best first. Nothing follows it. */
  final: {
    from: 'room',
    keep: 'state',
    fields: record({ tick, rows: list(record({ seat, rank: count, ...tally }), MAX_PILOTS) }),
  },
  /** The last enemy to damage this mech, where there are allies to tell them from. */
  assailant: { from: 'room', keep: 'state', fields: record({ tick, seat, attacker: seat }) },
  /** A mech is within reach of the beacon, and claims it. */
  grab: { from: 'master', keep: 'request', fields: record({ tick, seat, life }) },
  /** Who has the hill or the beacon, since when, and where it was then. */
  hold: {
    from: 'room',
    keep: 'state',
    fields: record({
      tick,
      holder: optionalSeat,
      contested: flag,
      ...position,
      sinceTick: tick,
      paidSeconds: count,
    }),
  },
  /** A mech has walked into a prop, going along `heading`. */
  crush: {
    from: 'master',
    keep: 'request',
    fields: record({ tick, seat, life, prop: fixture, heading: radians }),
  },
  /** The referee's ruling on that, kept for each prop. */
  crushed: {
    from: 'room',
    keep: 'state',
    fields: record({ tick, seat, prop: fixture, heading: radians }),
  },
  /** A pilot has shot a target down. It is kept for each target. */
  downed: {
    from: 'room',
    keep: 'state',
    fields: record({ tick, seat, target: fixture, raiseTick: tick }),
  },
  /** A destroyed zone sheds its limb: where the mech stood, and which way its torso faced. */
  severed: {
    from: 'master',
    keep: 'event',
    fields: record({ tick, seat, life, zone, ...position, heading: radians }),
  },
  /** The operator takes a pilot out of the mission for good. Their tally stands as it is. */
  removal: { from: 'room', keep: 'state', fields: record({ tick, seat }) },
} as const satisfies Record<string, PacketSpec>;
