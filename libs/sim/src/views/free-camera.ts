// Free flight in review. It flies by the wall clock, and so just the same while the replay is paused.
import type { CameraView } from '../director/ship';
import type { Ground } from '../ground/ground';
import { add, aimedRay, clamp, distance, scaled, turned, wrapAngle } from '../maths';
import {
  flyFree,
  STEEPEST_RADIANS,
  takeOver,
  type FreeFlight,
  type Helm,
} from '../piloting/flight';

/** After a longer gap between frames it goes on from where it was, and does not leap. */
const LONGEST_STEP_SECONDS = 0.25;
/** The speed that a ship coasts a metre from. */
const SHOVE_PER_METRE = 3;
/** With less motion than this it stops, so that a still picture is not drawn again. */
const STILL = { metresPerSecond: 0.05, radiansPerSecond: 0.001 };

export class FreeCamera {
  private flight: FreeFlight;
  private flownMs: number | null = null;

  constructor(
    private readonly ground: Ground,
    { eye, yaw, pitch, fieldOfView }: CameraView,
  ) {
    this.flight = takeOver(ground, { eye, yaw, pitch, fieldOfView });
  }

  fly(helm: Helm, nowMs: number): CameraView {
    const seconds = Math.min(LONGEST_STEP_SECONDS, (nowMs - (this.flownMs ?? nowMs)) / 1000);
    const next = flyFree(this.ground, this.flight, helm, seconds);
    const isSteered = Object.values(helm).some(Boolean);
    this.flownMs = nowMs;
    if (isSteered || !isStill(this.flight.view, next.view, seconds)) this.flight = next;
    return this.flight.view;
  }

  /** Drags the scene across the picture, by shares of its height, rightward and downward. */
  drag(right: number, down: number): void {
    const { view } = this.flight;
    const yaw = wrapAngle(view.yaw + right * view.fieldOfView);
    const pitch = clamp(view.pitch + down * view.fieldOfView, -STEEPEST_RADIANS, STEEPEST_RADIANS);
    this.flight = { ...this.flight, view: { ...view, yaw, pitch } };
  }

  /** It coasts about this many metres: `forward` is the way that it is looking. */
  shove({ forward = 0, right = 0, up = 0 }: Partial<Pick<Helm, 'forward' | 'right' | 'up'>>): void {
    const { view, metresPerSecond } = this.flight;
    const { direction } = aimedRay(view.eye, view.yaw, view.pitch);
    const metres = add(scaled(direction, forward), turned({ x: right, y: up, z: 0 }, view.yaw));
    this.flight = {
      ...this.flight,
      metresPerSecond: add(metresPerSecond, scaled(metres, SHOVE_PER_METRE)),
    };
  }
}

function isStill(from: CameraView, to: CameraView, seconds: number): boolean {
  const radians = Math.hypot(
    wrapAngle(to.yaw - from.yaw),
    to.pitch - from.pitch,
    to.fieldOfView - from.fieldOfView,
  );
  return (
    distance(from.eye, to.eye) <= STILL.metresPerSecond * seconds &&
    radians <= STILL.radiansPerSecond * seconds
  );
}
