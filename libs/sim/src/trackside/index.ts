export { aimCamera, canUse, type CameraAim } from './tracking';
