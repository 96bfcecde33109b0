// The views of a replay that are not the director's: trackside, free flight, and a pilot's instruments.
export type { Helm } from '../piloting/flight';
export * from './free-camera';
export * from './instruments';
export * from './trackside-crew';
