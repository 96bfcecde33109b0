// The cards that a broadcast shows before, after and between missions.
export { default as HighlightCaption } from './HighlightCaption.vue';
export { default as LineUp } from './LineUp.vue';
export { default as NextUp } from './NextUp.vue';
export { default as Podium } from './MissionPodium.vue';
