// Gauges as data: a vehicle's gauge file bound to its attributes, and what each page then shows.
export { drawMech } from '../playback/sheets/mech-drawing';
export { viewOfPage, type Mark, type PageView, type Scroll } from './marks';
export { facingOf, poseOf, secondsLeft, targetSeatOf, type DisplayState } from './readings';
export { wordsOfRow } from './words';
