// Everything that draws a mission: the scene, the cockpit's gauges, and the broadcast's viewer.
export * from './gauges';
export * from './overlay/paint';
export * from './scene';
export * from './viewer';
