// The camera ship in an operator's hands: flying it, picking its shots, and authoring cameras.
export { changesOf, type ShipNotice } from './authoring';
export * from './camera-ship';
export * from './draft';
export { Follower } from './follower';
export { cameraAt, facing } from './mount';
