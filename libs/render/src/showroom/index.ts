// Content on show: a mech to turn round and a map to fly over, drawn by the real scene.
export { default as ExhibitView } from './ExhibitView.vue';
export { LANDMARK_KINDS, type Landmark, type LandmarkKind } from './landmarks';
export { LANDMARK_COLORS } from './paint-landmarks';
export { useFlyOver, type FlyOver } from './use-fly-over';
export { useTurntable, type Turntable } from './use-turntable';
export type { Exhibit, Sitting } from './exhibit';
export { peaksOf } from './peaks';
export { planOf } from './plan';
