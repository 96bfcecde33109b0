// A station in a browser: its identity, its Worker, and the mission as its page sees it.
export { softKeysOf } from '../input/soft-keys';
export { readDevices, type Devices } from './devices';
export { runFrames } from './frame-loop';
export type { LiveFeed, LiveTime } from './live-feed';
export type { Instruments } from './messages';
export { watchDevices } from './device-watch';
export { openStation, type StationPage } from './station-page';
