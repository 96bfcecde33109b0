// The cockpit, as its pilot and a replay both see it: the view, the canopy and the displays' bezels.
export { default as CockpitCanopy } from './CockpitCanopy.vue';
export { default as DisplayBezel } from './DisplayBezel.vue';
export * from './layout';
export * from './pilot-sight';
