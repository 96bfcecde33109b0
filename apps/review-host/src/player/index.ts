// The hands-on player. It needs no station, so the debrief room and the take-home page share it.
export { cueOf, linkOf, type LinkCue } from './cue-link';
export { PlayerControl } from './player-control';
export { default as Player } from './ReplayPlayer.vue';
