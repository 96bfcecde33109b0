// Everything that shows a mission: the scene, its sound, the gauges, and the broadcast's viewer.
export * from './gauges';
export * from './hud/signs';
export * from './overlay/paint';
export { isSame } from './overlay/same';
export * from './panel';
export * from './scene';
export * from './sound';
export * from './viewer';
