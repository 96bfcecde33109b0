// Bursts and plumes. A particle's whole flight follows from a seed and its age.
import { lerp, type Point } from '@podbay/sim';
import { Color, Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Billow, Brush, Puff } from './brush';
import { path } from './path';
import { chance, swing } from './scatter';
import { stepFrom } from './vectors';

export interface Particles {
  /** A spark is a short streak along its flight. */
  stroke: Billow | 'spark';
  count: number;
  /** The longest that one lasts. */
  seconds: number;
  /** How far one is thrown, slowing as it goes, and how far it then climbs or falls. */
  throwMetres: number;
  climbMetres: number;
  /** They are thrown in a dome. At 0 it is flattened to a skirt, and above 1 drawn up into a spout. */
  tall?: number;
  /** At birth and at death. */
  radii: readonly [number, number];
  /** These multiply the colours of its material. */
  colors?: readonly [string, string];
  opacity: number;
}

export const WHITE = new Color(1, 1, 1);
const STILL: Point = { x: 0, y: 0, z: 0 };
const UNTINTED = ['#ffffff', '#ffffff'] as const;
const SPARK_TAIL_SHARE = 0.13;
const DRAWS_EACH = 7;
/** Any run of its multiples is spread evenly round a circle, so a thinned burst keeps its shape. */
const GOLDEN_SHARE = 0.618034;

const [heading, place] = [new Vector3(), new Vector3()];
const color = new Color();
const puff: Puff = { opacity: 1, spin: 0, spent: 0 };
/** What all the particles of the burst or plume in hand share. Lengths are at its scale. */
const batch = {
  stroke: 'spark' as Particles['stroke'],
  origin: new Vector3(),
  drift: new Vector3(),
  from: WHITE,
  to: WHITE,
  seed: 0,
  throwMetres: 0,
  climbMetres: 0,
  tall: 1,
  firstRadius: 0,
  lastRadius: 0,
  opacity: 1,
};

/** All are born together, `seconds` ago. `scale` makes the whole burst larger or smaller. */
export function drawBurst(
  brush: Brush,
  particles: Particles,
  origin: Point,
  seconds: number,
  seed: number,
  scale = 1,
): void {
  const lasting = particles.seconds;
  if (seconds < 0 || seconds >= lasting) return;
  const detail = begin(brush, particles, origin, STILL, seed, scale);
  const count = particles.count * detail;
  for (let index = 0; index < count; index++) {
    const spent = seconds / (lasting * (1 - 0.4 * chance(seed, index * DRAWS_EACH)));
    const size = Math.min(1, count - index) * (1.3 - 0.3 * detail);
    if (spent < 1) drawParticle(brush, index, spent, size);
  }
}

/** They are born in turn, for ever, and are carried along at `drift` metres a second. */
export function drawPlume(
  brush: Brush,
  particles: Particles,
  origin: Point,
  { seconds, drift = STILL, strength = 1 }: { seconds: number; drift?: Point; strength?: number },
): void {
  const detail = strength > 0 ? begin(brush, particles, origin, drift, particles.count, 1) : 0;
  if (detail === 0) return;
  const { count } = particles;
  const births = (seconds / particles.seconds) * count;
  for (let order = count - 1; order >= 0; order--) {
    const index = Math.floor(births) - order;
    const spent = (births - index) / count;
    const kept = Math.min(1, 8 * (1.125 * detail - (Math.abs(index * 0.381966) % 1)));
    const size = kept * Math.sqrt(strength) * Math.min(1, 12 * spent) * (1.4 - 0.4 * detail);
    if (size > 0) drawParticle(brush, index, spent, size);
  }
}

/** Returns the share of the particles that are worth drawing. */
function begin(
  brush: Brush,
  particles: Particles,
  origin: Point,
  drift: Point,
  seed: number,
  scale: number,
): number {
  const { throwMetres, climbMetres, radii, tall = 1, colors = UNTINTED } = particles;
  batch.stroke = particles.stroke;
  batch.origin.set(origin.x, origin.y, origin.z);
  batch.drift.set(drift.x, drift.y, drift.z).multiplyScalar(particles.seconds);
  batch.from = colorOf(colors[0]);
  batch.to = colorOf(colors[1]);
  batch.seed = seed;
  batch.throwMetres = scale * throwMetres;
  batch.climbMetres = scale * climbMetres;
  batch.tall = tall;
  batch.firstRadius = scale * radii[0];
  batch.lastRadius = scale * radii[1];
  batch.opacity = particles.opacity;
  const reach = throwMetres + Math.abs(climbMetres) + Math.max(radii[0], radii[1]);
  return brush.detailAt(batch.origin, reach * scale + batch.drift.length());
}

function drawParticle(brush: Brush, index: number, spent: number, size: number): void {
  const { stroke, seed, throwMetres, tall, opacity } = batch;
  const draw = index * DRAWS_EACH;
  const reach = throwMetres * lerp(tall < 0.5 ? 0.8 : 0.35, 1, chance(seed, draw + 1));
  const rise = lerp(tall === 1 ? -0.35 : 0, 1, chance(seed, draw + 2));
  const out = reach * (tall < 0.5 ? 1 : Math.sqrt(1 - rise * rise));
  const angle =
    2 * Math.PI * (index * GOLDEN_SHARE + chance(seed, -1) + 0.06 * chance(seed, draw + 3));
  heading.set(out * Math.cos(angle), reach * rise * tall, out * Math.sin(angle));

  const left = 1 - spent;
  const grown = lerp(batch.firstRadius, batch.lastRadius, 1 - left * left * left);
  const radius = grown * size * lerp(0.7, 1.2, chance(seed, draw + 4));
  color.lerpColors(batch.from, batch.to, Math.min(1, 1.6 * spent));
  if (stroke === 'spark') {
    const strength = opacity * Math.min(1, 4 * left);
    path.clear().add(fly(Math.max(0, spent - SPARK_TAIL_SHARE)), 0, 0.5 * strength);
    brush.ribbon('tracer', path.add(fly(spent), radius, strength), color);
  } else {
    puff.opacity = opacity * Math.min(1, 8 * left);
    puff.spin = swing(seed, draw + 5);
    puff.spent = spent;
    brush.billow(stroke, fly(spent), radius, color, puff);
  }
}

function fly(spent: number): Vector3 {
  const { origin, drift, climbMetres } = batch;
  const left = 1 - spent;
  stepFrom(place, origin, heading, 1 - left * left * left * left);
  place.y += climbMetres * (climbMetres < 0 ? spent * spent : spent);
  return stepFrom(place, place, drift, spent);
}

/** 1 at the start of a flash, and falling fast to nothing at its end. */
export function flashAfter(seconds: number, lasting: number): number {
  return seconds < 0 || seconds >= lasting ? 0 : (1 - seconds / lasting) ** 2;
}
