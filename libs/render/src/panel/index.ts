// The glass of the cockpit's six small displays.
export type { DisplayState } from '@podbay/sim';
export { DisplayPainter } from './display-painter';
