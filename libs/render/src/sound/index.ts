// A mission's sound: on a station's page, or in any audio context.
export { Audition, listPatches, type PatchListing } from './audition';
export type { Hearing } from './hearing';
export { LIMITER, Mixer } from './mixer';
export { POOL_VOICES } from './pool';
export { recordSound } from './record';
export { Soundtrack } from './soundtrack';
export { default as StationSound } from './StationSound.vue';
export { Loudspeaker, LOUDSPEAKER } from './loudspeaker';
