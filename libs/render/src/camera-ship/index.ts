// The camera ship on a station's page: its panel, its guide, and the cameras that it draws.
export { default as CameraShip } from './CameraShip.vue';
