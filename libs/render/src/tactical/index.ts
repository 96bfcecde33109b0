// The tactical map: the ground from above, with trails, wrecks and a heat map.
export { HEAT_COLORS } from './heat-layer';
export { MAP_ZOOM } from './map-frame';
export { MapPainter } from './map-painter';
