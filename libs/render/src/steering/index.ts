// Steering a view by fingers, mouse, keys and gamepads.
export { flightGestures } from './flight-gestures';
export { default as GesturePad } from './GesturePad.vue';
export type { GestureListener } from './gestures';
export { FLIGHT_KEYS, THROTTLE_KEYS } from './helm';
export { useHelm } from './use-helm';
