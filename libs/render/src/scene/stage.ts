// Draws a world at an instant, through a lens, on a canvas.
import { DEGREE, type Mission, type Point, type World } from '@podbay/sim';
import { PerspectiveCamera, Vector3 } from 'three';
import { Diorama } from './diorama';
import { openGraphics, type Graphics } from './graphics';
import { Resolution } from './resolution';

export interface Lens {
  eye: Point;
  yaw: number;
  pitch: number;
  /** Vertical, in radians. */
  fieldOfView: number;
  /** That pilot's cockpit: their own mech is not drawn, though its beams are. */
  insideSeat?: number;
  /** Through the thermal sight. */
  thermal?: boolean;
}

const NEAR_METRES = 1;
const FAR_METRES = 9000;
const MAX_PIXEL_RATIO = 2;

const seen = new Vector3();

export class Stage {
  private readonly graphics: Graphics;
  private readonly camera = new PerspectiveCamera(50, 1, NEAR_METRES, FAR_METRES);
  private readonly resolution = new Resolution();
  private diorama: Diorama | null = null;
  /** In CSS pixels, at the last frame. */
  private size = { width: 1, height: 1 };

  /** @throws Error, fit to show, when there is no WebGL. */
  constructor(private readonly canvas: HTMLCanvasElement) {
    this.graphics = openGraphics(canvas);
  }

  /** Builds a mission's scene in place of the last, and compiles its shaders. */
  load(mission: Mission): void {
    const { renderer, anisotropy } = this.graphics;
    const diorama = new Diorama(mission, anisotropy);
    renderer.compile(diorama.scene, this.camera);
    renderer.setClearColor(diorama.air.climate.horizon);
    // Only now, so that the shaders which the two share are not compiled again.
    this.diorama?.dispose();
    this.diorama = diorama;
  }

  /** The picture follows from the arguments alone. Only its sharpness follows the frame rate. */
  draw(world: World, tick: number, lens: Lens): void {
    const { camera, canvas, diorama } = this;
    if (!diorama) return;
    this.resolution.noteFrame(performance.now());
    this.fitCanvas();
    this.aim(lens);
    diorama.arrange(world, tick, {
      camera,
      heightPixels: canvas.height,
      insideSeat: lens.insideSeat,
      thermal: lens.thermal ?? false,
      detail: 1,
    });
    this.graphics.renderer.render(diorama.scene, camera);
  }

  /** CSS pixels in the last frame drawn, or null behind the eye. */
  project(point: Point): { x: number; y: number } | null {
    if (seen.copy(point).applyMatrix4(this.camera.matrixWorldInverse).z >= 0) return null;
    const { x, y } = seen.applyMatrix4(this.camera.projectionMatrix);
    return { x: ((1 + x) / 2) * this.size.width, y: ((1 - y) / 2) * this.size.height };
  }

  dispose(): void {
    this.diorama?.dispose();
    this.diorama = null;
    this.graphics.renderer.dispose();
  }

  private fitCanvas(): void {
    const { canvas } = this;
    this.size = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
    const scale = Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * this.resolution.scale;
    const [width, height] = [
      Math.ceil(this.size.width * scale),
      Math.ceil(this.size.height * scale),
    ];
    if (canvas.width !== width || canvas.height !== height) {
      this.graphics.renderer.setSize(width, height, false);
    }
  }

  private aim({ eye, yaw, pitch, fieldOfView }: Lens): void {
    const { camera, size } = this;
    camera.position.copy(eye);
    camera.rotation.set(pitch, yaw, 0, 'YXZ');
    camera.fov = fieldOfView / DEGREE;
    camera.aspect = size.width / size.height;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
