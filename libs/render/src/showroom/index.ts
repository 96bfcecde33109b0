// Content on show: a mech to turn round and a map to fly over, drawn by the real scene.
export { default as ExhibitView } from './ExhibitView.vue';
export { LANDMARK_KINDS, type LandmarkKind } from './landmarks';
export { LANDMARK_COLORS } from './paint-landmarks';
export { useFlyOver, type FlyOver } from './use-fly-over';
export { useTurntable, type Turntable } from './use-turntable';
export { peaksOf } from './peaks';
export { planOf } from './plan';
