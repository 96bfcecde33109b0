// The 3D scene: a map, its sky, its mechs and their effects.
export { Stage, type Lens } from './stage';
