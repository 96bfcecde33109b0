// A mission's sound: on a station's page, or in any audio context.
export type { Hearing } from './hearing';
export { Mixer } from './mixer';
export { Soundtrack } from './soundtrack';
export { default as StationSound } from './StationSound.vue';
