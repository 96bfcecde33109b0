// How things look from where the camera is: how large, how hazy, and whether they are in view.
import { clamp, type Point } from '@podbay/sim';
import { Frustum, Sphere, Vector3, type PerspectiveCamera } from 'three';
import { hazeAt, type Climate } from '../shading/climate';
import { frustumOf, radiansPerPixelOf } from '../shading/sight';
import { span, stepFrom } from './vectors';

/** Light carries this much further through haze than the outline of a mech does. */
const LIGHT_REACH = 1.6;
const MIN_LINE_PIXELS = 1.1;
/** Nearer than this, a line narrows in step with its distance. */
const FULL_WIDTH_METRES = 40;
/** An effect whose reach covers this many pixels has all its particles. */
const FULL_DETAIL_PIXELS = 45;
const LEAST_DETAIL = 0.25;

const bounds = new Sphere();
const [line, toward] = [new Vector3(), new Vector3()];

export class Eye {
  readonly position = new Vector3();
  readonly right = new Vector3();
  readonly up = new Vector3();
  readonly back = new Vector3();
  radiansPerPixel = 0;
  /** From 0 to 1: what the machine can afford. */
  detail = 1;
  isInCockpit = false;
  private readonly view = new Frustum();

  constructor(private readonly climate: Climate) {}

  follow(camera: PerspectiveCamera, heightPixels: number): void {
    this.position.copy(camera.position);
    camera.matrixWorld.extractBasis(this.right, this.up, this.back);
    this.radiansPerPixel = radiansPerPixelOf({ camera, heightPixels });
    this.view.copy(frustumOf({ camera }));
    this.detail = 1;
    this.isInCockpit = false;
  }

  metresTo({ x, y, z }: Point): number {
    const { position } = this;
    return toward.set(x - position.x, y - position.y, z - position.z).length();
  }

  /** Makes `target` a direction across the picture: so far to the right, and so far up. */
  offset(target: Vector3, rightward: number, upward: number): void {
    const { right, up } = this;
    target.x = right.x * rightward + up.x * upward;
    target.y = right.y * rightward + up.y * upward;
    target.z = right.z * rightward + up.z * upward;
  }

  clearness(metres: number, isLight: boolean): number {
    return 1 - hazeAt(this.climate, isLight ? metres / LIGHT_REACH : metres);
  }

  /** What would fill the view fades away: it would blind a pilot, and is slow to draw. */
  shyness(metres: number, radius: number): number {
    const radii = (metres - 4) / radius;
    return clamp(this.isInCockpit ? (radii - 2.6) / 4 : radii - 1.6 + 0.8 * this.detail, 0, 1);
  }

  /** 1 for a line that crosses the view, and less for one that is seen end on. */
  broadside(from: Vector3, to: Vector3): number {
    stepFrom(toward, from, span(line, from, to), 0.5);
    const sine = span(toward, this.position, toward).normalize().cross(line.normalize()).length();
    return Math.min(1, 0.38 + 1.8 * sine);
  }

  lineRadius(metres: number, radius: number): number {
    // Wider lines keep their lead from afar, so that a beam's halo still shows round its core.
    const least = metres * this.radiansPerPixel * MIN_LINE_PIXELS * Math.min(2.6, 0.6 + 2 * radius);
    return Math.max(least, radius * Math.min(1, metres / FULL_WIDTH_METRES));
  }

  detailAt({ x, y, z }: Point, reach: number): number {
    bounds.center.set(x, y, z);
    bounds.radius = reach;
    const metres = span(toward, this.position, bounds.center).length();
    if (!this.view.intersectsSphere(bounds) || this.clearness(metres - reach, true) < 0.02)
      return 0;
    const share = reach / (metres * this.radiansPerPixel * FULL_DETAIL_PIXELS);
    return Math.max(LEAST_DETAIL, Math.min(1, share) * (0.35 + 0.65 * this.detail));
  }
}
