// Writes cameras as text that `readCam` reads back to the same cameras.
import { writeNotation, type Page } from '../notation/notation';
import type { CamFile, TracksideCamera } from './cam';

export function writeCam({ cameras, extras }: CamFile): string {
  return writeNotation([...cameras.map(cameraPage), ...extras]);
}

function cameraPage(camera: TracksideCamera, index: number): Page {
  const { position, quaternion, yawClamp, pitchClamp } = camera;
  const values = {
    cameraID: camera.id,
    cameraType: camera.type,
    tranx: position.x,
    trany: position.y,
    tranz: position.z,
    quatx: quaternion.x,
    quaty: quaternion.y,
    quatz: quaternion.z,
    quatw: quaternion.w,
    minYawClamp: yawClamp.minRadians,
    maxYawClamp: yawClamp.maxRadians,
    minPitchClamp: pitchClamp.minRadians,
    maxPitchClamp: pitchClamp.maxRadians,
  };
  const entries = Object.entries(values).map(([key, value]) => ({ key, value: String(value) }));
  return { name: `camera${index}`, entries: [...entries, ...camera.extras] };
}
