// A live mission as it goes out: delayed, directed, and with instant replays.
export * from './airing';
export type { InstantReplay } from './instant-replays';
