// The presentation that the live cam and the debrief room share.
export type { Moment } from '../overlay/captions';
export { contestAt, teamsOf, type Contest } from '../overlay/contest';
export { default as BroadcastViewer } from './BroadcastViewer.vue';
export { arrangeCrowd } from './crowd';
export { default as IdleCard } from './IdleCard.vue';
export { default as MissionBilling } from './MissionBilling.vue';
export { default as MissionResult } from './MissionResult.vue';
export { default as NoPicture } from './NoPicture.vue';
export { runPlainFrames, type RunFrames } from './run-frames';
export { default as TeamScores } from './TeamScores.vue';
export { useAttention } from './use-attention';
export { useKeys } from './use-keys';
export { useShowing } from './use-showing';
export { useAiring, type LiveSource } from './use-airing';
export type { Broadcast, CameraOperator, Shown, Viewpoint } from './broadcast';
export { default as Programme } from './LiveProgramme.vue';
export { ReviewOperator, type ReviewView } from './review-operator';
