// Rendering tapes on a review station that has nothing else to do.
export { useTapeDeck } from './use-tape-deck';
export { default as TapeLamp } from './TapeLamp.vue';
