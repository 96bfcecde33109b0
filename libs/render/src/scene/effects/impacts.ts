// What each family of weapon throws up where it lands, and what the ground does.
import type { Weapon } from '@podbay/sim';
import type { Particles } from './particles';

/** The particles here are those of a blast of this size. */
export const USUAL_BLAST_METRES = 2.1;

export const SPARKS: Particles = {
  stroke: 'spark',
  count: 12,
  seconds: 0.75,
  throwMetres: 12,
  climbMetres: -6,
  radii: [0.3, 0.14],
  colors: ['#ffd860', '#ff8a1e'],
  opacity: 1,
};
export const FIREBALL: Particles = {
  stroke: 'flame',
  count: 5,
  seconds: 0.5,
  throwMetres: 2.6,
  climbMetres: 1.2,
  radii: [1, 2.3],
  opacity: 1,
};
export const FUMES: Particles = {
  stroke: 'smoke',
  count: 3,
  seconds: 1.2,
  throwMetres: 2.6,
  climbMetres: 4.5,
  radii: [0.4, 2.2],
  colors: ['#40342e', '#85828a'],
  opacity: 0.7,
};
export const SHARDS: Particles = {
  stroke: 'shard',
  count: 6,
  seconds: 1.1,
  throwMetres: 10,
  climbMetres: -9,
  radii: [0.55, 0.55],
  colors: ['#d8d4d0', '#70747c'],
  opacity: 1,
};
export const DUST_SKIRT: Particles = {
  stroke: 'dust',
  count: 7,
  seconds: 1.2,
  throwMetres: 6,
  climbMetres: 1,
  tall: 0,
  radii: [0.8, 2.3],
  opacity: 0.8,
};
const SPOUT: Particles = {
  ...DUST_SKIRT,
  count: 7,
  throwMetres: 2,
  climbMetres: -2,
  tall: 5,
  radii: [0.9, 2.1],
  colors: ['#8c8078', '#e0dcd8'],
  opacity: 0.95,
};
const CLODS: Particles = { ...SHARDS, throwMetres: 6, tall: 2.2, colors: ['#544434', '#3c3228'] };

export const IMPACTS: Record<Weapon['family'] | 'ground', readonly Particles[]> = {
  // Armour melts, and drips.
  laser: [
    { ...FUMES, count: 2 },
    { ...FIREBALL, count: 3, seconds: 0.35 },
    { ...SPARKS, seconds: 1, climbMetres: -11, radii: [0.36, 0.2] },
  ],
  ppc: [
    { ...FIREBALL, stroke: 'plasma', radii: [1, 2] },
    { ...SPARKS, climbMetres: -1, colors: ['#c0f0ff', '#58a4ff'] },
  ],
  // There is nothing to burn: it shatters.
  gauss: [
    { ...FUMES, seconds: 0.8, throwMetres: 4, colors: ['#f0ecff', '#a8acb8'] },
    { ...SHARDS, count: 14, throwMetres: 14 },
    { ...SPARKS, count: 20, seconds: 0.45, throwMetres: 20, colors: ['#ffffff', '#c8b0ff'] },
  ],
  cannon: [
    FUMES,
    { ...FIREBALL, count: 4, seconds: 0.3 },
    SHARDS,
    { ...SPARKS, seconds: 0.45, throwMetres: 17 },
  ],
  missile: [
    { ...FUMES, count: 1, radii: [0.6, 2.8] },
    { ...FIREBALL, count: 4, seconds: 0.6, radii: [1.2, 2.7] },
    { ...SPARKS, count: 4 },
  ],
  ground: [{ ...DUST_SKIRT, count: 5 }, SPOUT, CLODS, { ...FIREBALL, count: 3, seconds: 0.3 }],
};
