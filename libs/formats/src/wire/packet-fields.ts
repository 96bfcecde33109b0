// The limits, the word lists and the fields that packets share.
import { MAX_PILOTS } from '../egg/egg';
import { choice, fixed, integer, optionalInteger, record, type ValueOf } from './fields';

export const TICKS_PER_SECOND = 60;
export const MAX_ZONES = 32;
export const MAX_WEAPONS = 32;
export const SHOT_IDS = 4096;
export const MAX_HITS_PER_PACKET = 256;
/** Of a map's props, and of its targets. */
export const MAX_FIXTURES = 4096;
export const MAX_COORDINATE_METRES = 20_000;

export const DAMAGE_TYPES = ['collision', 'ballistic', 'explosive', 'laser', 'energy'] as const;
export const LOOKS = ['forward', 'left', 'right', 'behind', 'down'] as const;
/** `walk` blends into the run clip as speed rises. */
export const GAITS = ['stand', 'walk', 'reverse', 'turn', 'limpLeft', 'limpRight', 'fall'] as const;

export type DamageType = (typeof DAMAGE_TYPES)[number];
export type Look = (typeof LOOKS)[number];
export type Gait = (typeof GAITS)[number];

export const MAX_TICK = 2 ** 31;
export const tick = integer(0, MAX_TICK);
export const seat = integer(0, MAX_PILOTS - 1);
export const optionalSeat = optionalInteger(MAX_PILOTS - 1);
/** Counts a pilot's mechs from 1, so that news of an earlier one is never applied to the next. */
export const life = integer(0, 65_535);
const metres = fixed(-MAX_COORDINATE_METRES, MAX_COORDINATE_METRES, 100);
const decimetres = fixed(-MAX_COORDINATE_METRES, MAX_COORDINATE_METRES, 10);
export const wholeMetres = integer(-MAX_COORDINATE_METRES, MAX_COORDINATE_METRES);
export const metresPerSecond = fixed(-300, 300, 25);
export const radians = fixed(-3.142, 3.142, 1000);
export const radiansPerSecond = fixed(-20, 20, 125);
export const points = integer(-1e9, 1e9);
export const count = integer(0, 1e6);
const damageTotal = fixed(0, 1e9, 10);
export const position = { x: metres, y: metres, z: metres };
/** Of a shot, which is only drawn from it: what it hit is in a claim. */
export const roughPosition = { x: decimetres, y: decimetres, z: decimetres };
export const velocity = fixed(-3000, 3000, 4);
export const flag = choice([false, true]);
export const weapon = integer(0, MAX_WEAPONS - 1);
/** Counts a pilot's rounds and missiles. It wraps round, long after the last has landed. */
export const shot = integer(0, SHOT_IDS - 1);
export const zone = integer(0, MAX_ZONES - 1);
export const cause = choice(['destroyed', 'fell', 'ejected']);
/** A prop's or a target's place in its map's list. */
export const fixture = integer(0, MAX_FIXTURES - 1);
export const reason = choice([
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
]);
export const tally = {
  score: points,
  kills: count,
  deaths: count,
  damageDealt: damageTotal,
  damageTaken: damageTotal,
};
export const hit = record({
  /** Its place among the attacker's weapons. A collision has none. */
  weapon: optionalInteger(MAX_WEAPONS - 1),
  zone,
  amount: fixed(0, 10_000, 10),
  damageType: choice(DAMAGE_TYPES),
});
export type Hit = ValueOf<typeof hit>;
