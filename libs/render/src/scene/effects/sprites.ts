// The brush that draws: each stroke becomes a quad, sized and faded for the eye that sees it.
import { clamp, type Point } from '@podbay/sim';
import { Color, Vector2, Vector3, type Mesh, type PerspectiveCamera } from 'three';
import { hazeAt, type Climate } from '../shading/climate';
import type { Brush } from './brush';
import { PROFILES, Quads, type Ink } from './quads';

/** Light carries this much further through haze than the outline of a mech does. */
const LIGHT_REACH = 1.6;
const MIN_STREAK_PIXELS = 1.1;
const MAX_STREAK_RADIANS = 0.022;
const GROUND_CLEARANCE_METRES = 0.2;
const LEVEL = new Vector2();
const SHADOW = new Color(0.02, 0.03, 0.07);

const [centre, near, far] = [new Vector3(), new Vector3(), new Vector3()];
const [across, along, farAcross] = [new Vector3(), new Vector3(), new Vector3()];

export class Sprites implements Brush {
  private readonly quads = new Quads();
  private readonly ink: Ink = { profile: 0, color: new Color(), cover: 0 };
  private readonly eye = new Vector3();
  private readonly right = new Vector3();
  private readonly up = new Vector3();
  private readonly back = new Vector3();
  private readonly daylight: Color;
  private radiansPerPixel = 0;

  constructor(private readonly climate: Climate) {
    this.daylight = climate.sunlight.clone().multiplyScalar(0.6).add(climate.skylight);
  }

  get mesh(): Mesh {
    return this.quads.mesh;
  }

  /** Makes one frame's strokes. */
  paint(camera: PerspectiveCamera, heightPixels: number, strokes: () => void): void {
    this.eye.copy(camera.position);
    camera.matrixWorld.extractBasis(this.right, this.up, this.back);
    this.radiansPerPixel = (2 * Math.tan((camera.fov * Math.PI) / 360)) / heightPixels;
    strokes();
    this.quads.flush();
  }

  metresPerPixel(at: Point): number {
    return this.eye.distanceTo(at) * this.radiansPerPixel;
  }

  glow(at: Point, radius: number, color: Color, strength: number): void {
    const shown = strength * this.clearness(at, LIGHT_REACH) * this.shyness(at, radius);
    if (!this.dip(PROFILES.soft, color, shown, 0.3)) return;
    // Drawn nearer than it is, so that the surface which it lights does not cut it in half.
    const nearer = 1 - Math.min(0.5, (0.5 * radius) / this.eye.distanceTo(at));
    centre.copy(at).sub(this.eye).multiplyScalar(nearer).add(this.eye);
    this.face(centre, Math.max(radius, 2 * this.metresPerPixel(at)) * nearer, 0);
  }

  smoke(at: Point, radius: number, color: Color, opacity: number, spin: number): void {
    const shown = opacity * this.clearness(at, 1) * this.shyness(at, radius);
    if (!this.dip(PROFILES.billow, color, shown, 1)) return;
    this.ink.color.multiply(this.daylight);
    this.face(at, radius, spin);
  }

  flame(at: Point, radius: number, color: Color, opacity: number, spin: number): void {
    const shown = opacity * this.clearness(at, LIGHT_REACH) * this.shyness(at, radius);
    if (this.dip(PROFILES.billow, color, shown, 0.8)) this.face(at, radius, spin);
  }

  streak(from: Point, to: Point, radius: number, color: Color, strength: number): void {
    const shown = strength * this.clearness(from, LIGHT_REACH);
    if (this.dip(PROFILES.line, color, shown, 0.75)) this.rule(from, to, radius);
  }

  wisp(from: Point, to: Point, radius: number, color: Color, opacity: number): void {
    if (!this.dip(PROFILES.line, color, opacity * this.clearness(from, 1), 1)) return;
    this.ink.color.multiply(this.daylight);
    this.rule(from, to, radius);
  }

  pool(at: Point, radius: number, color: Color, strength: number): void {
    const shown = strength * this.clearness(at, 1);
    if (this.dip(PROFILES.soft, color, shown, 0.15)) this.lay(at, radius, LEVEL);
  }

  ring(at: Point, radius: number, color: Color, strength: number): void {
    const shown = strength * this.clearness(at, 1);
    if (this.dip(PROFILES.ring, color, shown, 0.5)) this.lay(at, radius, LEVEL);
  }

  shadow(at: Point, radius: number, slope: Vector2, opacity: number): void {
    const shown = 1.4 * opacity * this.clearness(at, 1);
    if (this.dip(PROFILES.soft, SHADOW, shown, 1)) this.lay(at, radius, slope);
  }

  private clearness(at: Point, reach: number): number {
    return 1 - hazeAt(this.climate, this.eye.distanceTo(at) / reach);
  }

  /** What would fill the view fades away: it would blind a pilot, and is slow to draw. */
  private shyness(at: Point, radius: number): number {
    return clamp((this.eye.distanceTo(at) - 3) / (2 * radius) - 0.4, 0, 1);
  }

  private streakRadius(at: Vector3, radius: number): number {
    const metres = this.eye.distanceTo(at);
    // Wider strokes keep their lead from afar, so that a beam's halo still shows round its core.
    const least = metres * this.radiansPerPixel * (MIN_STREAK_PIXELS * (0.6 + 2 * radius));
    return Math.max(least, Math.min(radius, metres * MAX_STREAK_RADIANS * radius));
  }

  /** Loads the brush, and says whether there is enough on it to be seen. */
  private dip(profile: number, color: Color, strength: number, solidity: number): boolean {
    this.ink.profile = profile;
    this.ink.color.copy(color).multiplyScalar(strength);
    this.ink.cover = Math.min(1, strength) * solidity;
    return strength > 0.02;
  }

  private rule(from: Point, to: Point, radius: number): void {
    along.subVectors(far.copy(to), near.copy(from));
    across.subVectors(this.eye, near).cross(along).normalize();
    farAcross.copy(across).multiplyScalar(this.streakRadius(far, radius));
    across.multiplyScalar(this.streakRadius(near, radius));
    this.quads.add(near, across, far, farAcross, this.ink);
  }

  private face(at: Point, radius: number, spin: number): void {
    const [sin, cos] = [Math.sin(spin) * radius, Math.cos(spin) * radius];
    across.copy(this.right).multiplyScalar(cos).addScaledVector(this.up, sin);
    along.copy(this.up).multiplyScalar(cos).addScaledVector(this.right, -sin);
    this.quads.add(near.copy(at).sub(along), across, far.copy(at).add(along), across, this.ink);
  }

  private lay(at: Point, radius: number, slope: Vector2): void {
    centre.set(at.x, at.y + GROUND_CLEARANCE_METRES, at.z);
    across.set(radius, radius * slope.x, 0);
    along.set(0, radius * slope.y, radius);
    this.quads.add(
      near.subVectors(centre, along),
      across,
      far.addVectors(centre, along),
      across,
      this.ink,
    );
  }
}
