// Reels: programmes cut from a spool, of clips and cards, for the debrief, a tape or a lobby.
export type { Honour } from './honours';
export { elapsedAt, type Clip } from './clip';
export * from './cuts';
export type * from './reel';
export type { Card, Result as ReelResult, Segment } from './segments';
