// A reel on screen or on tape: its scene, its cards and captions, and its sound.
export { hearingOf, momentOf as momentOfReel } from './hearing';
export { ReelViewer } from './reel-viewer';
export { default as ReelScreen } from './ReelScreen.vue';
