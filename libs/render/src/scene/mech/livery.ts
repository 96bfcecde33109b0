// What tells one pilot's mech from another of its kind.
import { type VehicleArt } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { Vector2, type Color } from 'three';
import { brightnessOf, colorOf } from '../shading/color';

const PALE_BRIGHTNESS = 0.68;

export interface Livery {
  color: Color;
  /** For trim and insignia: its team's colour if it is painted another, or else pale or dark. */
  contrast: Color;
  /** Its bands glow in this: the team's colour, or without teams the pilot's own. */
  band: Color;
  /** The places of its badge and its patch in `insigniaOf`. */
  insignia: Vector2;
}

export function liveryOf(seat: Seat): Livery {
  const { art } = seat.blueprint;
  const color = colorOf(seat.color);
  const choices = insigniaOf(art);
  const placeOf = (kind: 'badge' | 'patch'): number =>
    choices.findIndex((choice) => choice.kind === kind && choice.name === seat[kind]);
  const band = colorOf(seat.teamColor);
  const neutral = colorOf(brightnessOf(color) > PALE_BRIGHTNESS ? '#30353f' : '#ece6d6');
  return {
    color,
    contrast: band.equals(color) ? neutral : band,
    band,
    insignia: new Vector2(placeOf('badge'), placeOf('patch')),
  };
}

/** Every badge, and then every patch. */
export function insigniaOf({ insignia }: VehicleArt): { kind: 'badge' | 'patch'; name: string }[] {
  return (['badge', 'patch'] as const).flatMap((kind) =>
    [...insignia[kind].keys()].map((name) => ({ kind, name })),
  );
}
