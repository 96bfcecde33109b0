// A mission's best moments, and how each is filmed.
export { bestOf, highlightsOf, Scout } from './scout';
export { shotsOfHighlight } from './shots';
