// The glass of the cockpit's six small displays.
export type { DisplayState } from '@podbay/sim';
export { prepareDiagrams } from './diagram';
export { DisplayPainter } from './display-painter';
