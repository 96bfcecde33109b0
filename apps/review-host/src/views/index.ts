// A replay's six views: director, trackside, chase, cockpit, free flight and the tactical map.
export { VIEW_BINDINGS } from './helm';
export { default as ReplayView } from './ReplayView.vue';
export type { ReviewView } from '@podbay/render';
