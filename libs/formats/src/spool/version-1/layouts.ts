// The packets as version 1 stored them. Nothing here may change, whatever becomes of today's table.
import { choice, fixed, integer, list, optionalInteger, record } from '../../wire/fields';

const tick = integer(0, 2 ** 31);
const seat = integer(0, 127);
const optionalSeat = optionalInteger(127);
const life = integer(0, 65_535);
const metres = fixed(-20_000, 20_000, 100);
const position = { x: metres, y: metres, z: metres };
const metresPerSecond = fixed(-300, 300, 50);
const radians = fixed(-3.142, 3.142, 2000);
const radiansPerSecond = fixed(-20, 20, 500);
const velocity = fixed(-3000, 3000, 4);
const points = integer(-1e9, 1e9);
const count = integer(0, 1e6);
const damageTotal = fixed(0, 1e9, 10);
const flag = choice([false, true]);
const weapon = integer(0, 31);
const shot = integer(0, 4095);
const zone = integer(0, 31);
const fixture = integer(0, 4095);
const cause = choice(['destroyed', 'fell', 'ejected']);
const tally = {
  score: points,
  kills: count,
  deaths: count,
  damageDealt: damageTotal,
  damageTaken: damageTotal,
};
const hits = list(
  record({
    weapon: optionalInteger(31),
    zone,
    amount: fixed(0, 10_000, 10),
    damageType: choice(['collision', 'ballistic', 'explosive', 'laser', 'energy']),
  }),
  256,
);

/** In the order that numbered them. */
export const VERSION_1_SHAPES = {
  schedule: {
    tick,
    startRoomTick: tick,
    startTick: tick,
    holdTick: optionalInteger(2 ** 31),
    endTick: tick,
  },
  drop: { tick, seat, life, ...position, heading: radians },
  standing: {
    tick,
    seat,
    life,
    status: choice(['active', 'withdrawn', 'dead', 'out']),
    ...tally,
    protectedUntilTick: tick,
    returnTick: tick,
    killer: optionalSeat,
  },
  motion: {
    tick,
    seat,
    life,
    ...position,
    heading: radians,
    speed: metresPerSecond,
    targetSpeed: metresPerSecond,
    acceleration: fixed(0, 300, 10),
    climbRate: metresPerSecond,
    turnRate: radiansPerSecond,
    twist: radians,
    twistRate: radiansPerSecond,
    elevation: radians,
    elevationRate: radiansPerSecond,
    gait: choice(['stand', 'walk', 'reverse', 'turn', 'limpLeft', 'limpRight', 'fall']),
    stride: fixed(0, 1, 250),
    strideRate: fixed(0, 10, 100),
    look: choice(['forward', 'left', 'right', 'behind', 'down']),
  },
  condition: { tick, seat, life, zones: list(fixed(0, 1, 1000), 32) },
  vitals: { tick, seat, life, values: list(fixed(-1e9, 1e9, 100), 1024) },
  signals: { tick, seat, life, lock: optionalSeat, searchlight: flag, venting: flag },
  fire: {
    tick,
    seat,
    weapon,
    ...position,
    struck: choice(['nothing', 'ground', 'mech', 'flying']),
  },
  flight: {
    tick,
    seat,
    shot,
    weapon,
    ...position,
    velocityX: velocity,
    velocityY: velocity,
    velocityZ: velocity,
    target: optionalSeat,
  },
  impact: { tick, seat, shot, weapon, ...position, struck: choice(['nothing', 'ground', 'mech']) },
  claim: { tick, seat, victim: seat, victimLife: life, hits },
  damage: { tick, seat, life, attacker: optionalSeat, hits },
  death: { tick, seat, life, killer: optionalSeat, cause },
  dropRequest: { tick, seat, life },
  kill: {
    tick,
    seat,
    life,
    killer: optionalSeat,
    cause,
    ...position,
    heading: radians,
    lost: list(zone, 32),
  },
  score: {
    tick,
    seat,
    points,
    reason: choice([
      'damage',
      'kill',
      'death',
      'eject',
      'heavierKill',
      'friendlyDamage',
      'friendlyKill',
      'outlast',
      'hill',
      'beacon',
      'target',
    ]),
  },
  final: { tick, rows: list(record({ seat, rank: count, ...tally }), 128) },
  assailant: { tick, seat, attacker: seat },
  grab: { tick, seat, life },
  hold: {
    tick,
    holder: optionalSeat,
    contested: flag,
    ...position,
    sinceTick: tick,
    paidSeconds: count,
  },
  crush: { tick, seat, life, prop: fixture, heading: radians },
  crushed: { tick, seat, prop: fixture, heading: radians },
  downed: { tick, seat, target: fixture, raiseTick: tick },
  severed: { tick, seat, life, zone, ...position, heading: radians },
  removal: { tick, seat },
};
