// Bursts and plumes. A particle's whole flight follows from a seed and its age.
import { between, lerp, seededRandom, type Point, type Random } from '@podbay/sim';
import { Color, Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';

export interface Particles {
  /** A spark is a short streak along its flight. */
  stroke: 'smoke' | 'flame' | 'spark';
  count: number;
  /** The longest that one lasts. */
  seconds: number;
  /** How far one is thrown, slowing as it goes, and how far it then climbs or falls. */
  throwMetres: number;
  climbMetres: number;
  /** At birth and at death. */
  radii: readonly [number, number];
  colors: readonly [string, string];
  opacity: number;
}

const STILL: Point = { x: 0, y: 0, z: 0 };
const SPARK_TAIL_SHARE = 0.09;

const [heading, place, tail] = [new Vector3(), new Vector3(), new Vector3()];
const color = new Color();

/** All are born together, `seconds` ago. `scale` makes the whole burst larger or smaller. */
export function drawBurst(
  brush: Brush,
  particles: Particles,
  origin: Point,
  seconds: number,
  seed: number,
  scale = 1,
): void {
  if (seconds < 0 || seconds >= particles.seconds) return;
  const { throwMetres, climbMetres, radii } = particles;
  const sized: Particles = {
    ...particles,
    throwMetres: throwMetres * scale,
    climbMetres: climbMetres * scale,
    radii: [radii[0] * scale, radii[1] * scale],
  };
  for (let index = 0; index < particles.count; index++) {
    const random = seededRandom(seed, index, particles.count);
    const spent = seconds / (particles.seconds * between(random, 0.6, 1));
    if (spent < 1) drawParticle(brush, sized, origin, STILL, spent, random);
  }
}

/** They are born in turn, for ever, and are carried along at `drift` metres a second. */
export function drawPlume(
  brush: Brush,
  particles: Particles,
  origin: Point,
  { seconds, drift = STILL, strength = 1 }: { seconds: number; drift?: Point; strength?: number },
): void {
  const births = (seconds / particles.seconds) * particles.count;
  for (let order = particles.count - 1; order >= 0; order--) {
    const index = Math.floor(births) - order;
    const spent = (births - index) / particles.count;
    const fade = strength * Math.min(1, spent * particles.count);
    drawParticle(brush, particles, origin, drift, spent, seededRandom(index), fade);
  }
}

function drawParticle(
  brush: Brush,
  particles: Particles,
  origin: Point,
  drift: Point,
  spent: number,
  random: Random,
  strength = 1,
): void {
  const { stroke, throwMetres, climbMetres, radii, colors } = particles;
  const reach = throwMetres * between(random, 0.35, 1);
  heading.setFromSphericalCoords(
    reach,
    Math.acos(between(random, -0.2, 1)),
    random() * 2 * Math.PI,
  );
  const fly = (target: Vector3, share: number): Vector3 => {
    target.copy(origin).addScaledVector(heading, 1 - (1 - share) ** 3);
    target.y += climbMetres * (climbMetres < 0 ? share * share : share);
    return target.addScaledVector(drift, share * particles.seconds);
  };

  const radius = lerp(radii[0], radii[1], 1 - (1 - spent) ** 2) * between(random, 0.7, 1.2);
  const opacity = particles.opacity * strength * Math.min(1, 2.2 * (1 - spent));
  color.lerpColors(
    colorOf(colors[0]),
    colorOf(colors[1]),
    Math.min(1, spent * between(random, 1, 2)),
  );
  fly(place, spent);
  if (stroke === 'spark') {
    brush.streak(fly(tail, Math.max(0, spent - SPARK_TAIL_SHARE)), place, radius, color, opacity);
  } else {
    brush[stroke](place, radius, color, opacity, between(random, -1, 1) * (1 + spent));
  }
}
