export { placeCameras } from './placing';
export { aimCamera, canUse, type CameraAim } from './tracking';
