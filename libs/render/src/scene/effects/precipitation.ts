// Rain, snow and blown dust: one box of particles that repeats, drawn where it is nearest the eye.
import type { Weather } from '@podbay/formats';
import { between, seededRandom, type Point } from '@podbay/sim';
import { Color, Vector3 } from 'three';
import type { Climate } from '../shading/climate';
import type { Brush } from './brush';

interface Fall {
  /** In metres a second. */
  velocity: Vector3;
  /** A streak shows this much of its flight. A flake has none. */
  tailSeconds: number;
  radius: number;
  opacity: number;
}

const BOX_METRES = 56;
const PARTICLES = 520;
const FALLS: Partial<Record<Weather, Fall>> = {
  rain: { velocity: new Vector3(7, -42, 2), tailSeconds: 0.055, radius: 0.03, opacity: 0.4 },
  snow: { velocity: new Vector3(2.5, -4, 1), tailSeconds: 0, radius: 0.17, opacity: 1.3 },
  dust: { velocity: new Vector3(30, -1, 9), tailSeconds: 0.04, radius: 0.05, opacity: 0.4 },
};

const [head, tail] = [new Vector3(), new Vector3()];
const color = new Color();

export function drawPrecipitation(
  brush: Brush,
  climate: Climate,
  eye: Point,
  seconds: number,
): void {
  const fall = FALLS[climate.weather];
  if (!fall) return;
  const { velocity, tailSeconds, radius, opacity } = fall;
  const random = seededRandom(3);
  const nearest = (metres: number, to: number): number =>
    metres - BOX_METRES * Math.round((metres - to) / BOX_METRES);
  color.copy(climate.horizon).addScalar(0.25);

  for (let index = 0; index < PARTICLES; index++) {
    head.set(random(), random(), random()).multiplyScalar(BOX_METRES);
    head.addScaledVector(velocity, seconds * between(random, 0.7, 1.3));
    head.set(nearest(head.x, eye.x), nearest(head.y, eye.y), nearest(head.z, eye.z));
    if (tailSeconds === 0) brush.glow(head, radius, color, opacity);
    else
      brush.streak(
        head,
        tail.copy(head).addScaledVector(velocity, -tailSeconds),
        radius,
        color,
        opacity,
      );
  }
}
