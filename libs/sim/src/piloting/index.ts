// The camera ship in an operator's hands: flying it, picking its shots, and authoring cameras.
export { changesOf, type ShipNotice } from './authoring';
export type { ShipButton } from './buttons';
export * from './camera-ship';
export * from './draft';
export { Follower } from './follower';
export { cameraAt, facing, type Sweep } from './mount';
