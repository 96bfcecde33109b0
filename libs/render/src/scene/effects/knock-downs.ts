// The burst as a prop is crushed, and as a training target goes down.
import { clamp, crushedOf, downedOf, toSeconds, type World } from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { DUST_SKIRT, SHARDS, SPARKS } from './impacts';
import { drawBurst, flashAfter, type Particles } from './particles';

const DOWNED_COLOR = '#62dd94';
/** Those of a prop of this size. */
const USUAL_PROP_METRES = 4;
const CRUSHING: readonly Particles[] = [
  DUST_SKIRT,
  { ...SHARDS, count: 14, throwMetres: 7, tall: 1.4, colors: ['#b09c80', '#6c5c48'] },
];
const CONFETTI: readonly Particles[] = [
  { ...SPARKS, count: 20, seconds: 1, throwMetres: 18, colors: ['#ffffff', DOWNED_COLOR] },
  {
    ...SHARDS,
    count: 22,
    seconds: 1.6,
    throwMetres: 15,
    radii: [0.8, 0.8],
    colors: ['#ffffff', DOWNED_COLOR],
  },
];

const spot = new Vector3();

export function drawKnockDowns(brush: Brush, world: World, tick: number): void {
  const { map, targets } = world.mission;
  map.props.forEach(({ position, size }, prop) => {
    const crushed = crushedOf(world, prop);
    if (!crushed || toSeconds(tick - crushed.tick) >= DUST_SKIRT.seconds) return;
    const scale = clamp(Math.max(...size) / USUAL_PROP_METRES, 0.7, 1.5);
    spot.fromArray(position).y += 1;
    for (const particles of CRUSHING) {
      drawBurst(brush, particles, spot, toSeconds(tick - crushed.tick), prop, scale);
    }
  });
  targets.forEach(({ centre, bounds }, target) => {
    const downed = downedOf(world, target, tick);
    if (!downed) return;
    const seconds = toSeconds(tick - downed.tick);
    // From its top, since it stays solid and would hide a burst within it.
    spot.copy(centre).setY(bounds.box.max.y + 1);
    for (const particles of CONFETTI)
      drawBurst(brush, particles, spot, seconds, target + particles.count);
    const flash = flashAfter(seconds, 0.35);
    if (flash > 0) brush.star(spot, 14 * Math.sqrt(flash), colorOf(DOWNED_COLOR), 1, target);
  });
}
