// A mission's best moments and how each is filmed, and a map's fly-over for when there are none.
export * from './fly-over';
export { bestOf, highlightsOf, Scout } from './scout';
export { shotsOfHighlight } from './shots';
