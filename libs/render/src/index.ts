// Everything that shows a mission: the scene, its sound, the HUD, the displays, and the broadcast's viewer.
export * from './camera-ship';
export * from './cockpit';
export * from './hud';
export * from './overlay/paint';
export { isSame } from './overlay/same';
export * from './panel';
export * from './reel';
export * from './scene';
export * from './show';
export * from './sound';
export * from './steering';
export * from './supply';
export * from './tactical';
export * from './viewer';
