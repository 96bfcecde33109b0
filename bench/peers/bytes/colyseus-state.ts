// A mission's state as Colyseus would hold it, in the smallest types that are fine enough.
import { schema, t, type SchemaType } from '@colyseus/schema';
import { GAITS, LOOKS, type Packet } from '@podbay/formats';
import type { Pose } from '@podbay/sim';

/** Half the width of `grass`, which sixteen bits span in steps of 1.3 cm. */
export const EXTENT_METRES = 420;
const FULL_BYTE = 255;

/** Each field is of one byte or two, and costs one more whenever it changes. */
export const MechState = schema(
  {
    x: t.quantized({ min: -EXTENT_METRES, max: EXTENT_METRES }),
    y: t.quantized({ min: 0, max: 2 * EXTENT_METRES }),
    z: t.quantized({ min: -EXTENT_METRES, max: EXTENT_METRES }),
    heading: t.angle(),
    twist: t.quantized({ min: -Math.PI, max: Math.PI }),
    elevation: t.quantized({ min: -Math.PI / 4, max: Math.PI / 4, bits: 8 }),
    speed: t.quantized({ min: -50, max: 50 }),
    turnRate: t.quantized({ min: -2, max: 2, bits: 8 }),
    gait: t.uint8(),
    stride: t.quantized({ min: 0, max: 1, bits: 8 }),
    look: t.uint8(),
    life: t.uint8(),
    status: t.uint8(),
    score: t.int16(),
    kills: t.uint8(),
    deaths: t.uint8(),
    damageDealt: t.uint16(),
    damageTaken: t.uint16(),
    protectedUntilTick: t.uint16(),
    returnTick: t.uint16(),
    killer: t.int8(),
    assailant: t.int8(),
    lock: t.int8(),
    searchlight: t.boolean(),
    venting: t.boolean(),
    zones: t.array('uint8'),
  },
  'MechState',
);
export type MechState = SchemaType<typeof MechState>;

export const MissionState = schema({ tick: t.uint8(), mechs: t.array(MechState) }, 'MissionState');
export type MissionState = SchemaType<typeof MissionState>;

const STATUSES = ['active', 'withdrawn', 'dead', 'out'];

/** A receiver keeps the legs going by the ground covered, so the stride is only set right now and then. */
export function setPose(mech: MechState, pose: Pose, setsStride: boolean): void {
  const { x, y, z, heading, twist, elevation } = pose;
  const gait = GAITS.indexOf(pose.gait);
  if (setsStride || gait !== mech.gait) mech.stride = pose.stride;
  Object.assign(mech, { x, y, z, heading, twist, elevation, gait, look: LOOKS.indexOf(pose.look) });
}

/** Takes in what a packet says of a mech's state, other than its pose. */
export function setNews(mech: MechState, packet: Packet): void {
  if (packet.kind === 'standing') {
    const { life, score, kills, deaths, protectedUntilTick, returnTick } = packet;
    Object.assign(mech, { life, score, kills, deaths, protectedUntilTick, returnTick });
    mech.status = STATUSES.indexOf(packet.status);
    mech.damageDealt = Math.round(packet.damageDealt);
    mech.damageTaken = Math.round(packet.damageTaken);
    mech.killer = packet.killer ?? -1;
  } else if (packet.kind === 'signals') {
    const { lock, searchlight, venting } = packet;
    Object.assign(mech, { lock: lock ?? -1, searchlight, venting });
  } else if (packet.kind === 'assailant') {
    mech.assailant = packet.attacker;
  } else if (packet.kind === 'condition' || packet.kind === 'drop') {
    const levels = packet.kind === 'drop' ? mech.zones.map(() => 0) : packet.zones;
    levels.forEach((level, zone) => {
      const byte = Math.round(level * FULL_BYTE);
      if (mech.zones[zone] !== byte) mech.zones[zone] = byte;
    });
  }
}
