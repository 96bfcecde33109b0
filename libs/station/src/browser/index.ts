// A station in a browser: its identity, its Worker, and the mission as its page sees it.
export * from '../input';
export * from '../rio';
export * from './devices';
export { runFrames } from './frame-loop';
export type { LiveFeed, LiveTime } from './live-feed';
export type { Instruments } from './messages';
export { keepPrinting } from './printer';
export * from './serial';
export * from './station-page';
export * from '../spectator/tune-in';
