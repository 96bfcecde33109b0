// The 3D scene: a map, its sky, its mechs and their effects.
export type { Lens } from './lens';
export { Quality, TIERS, type Tier } from './quality';
export { Stage, type StageOptions } from './stage';
