// Draws a world at an instant, through a lens, on a canvas.
import { itemAt } from '@podbay/formats';
import type { Mission, Point, World } from '@podbay/sim';
import { Vector3 } from 'three';
import { sizeOf } from '../overlay/paint';
import { Diorama } from './diorama';
import { openGraphics, type Graphics } from './graphics';
import { aim, createCamera, type Lens } from './lens';
import { prepare } from './preparing';
import { Quality, TIERS, type Tier } from './quality';
import { reloadIfNeverRestored, retryIfRecovering } from './recovery';
import { isCoarse } from './shading/coarse';
import { Strain } from './strain';

/** After this many of the display's frames with nothing drawn, the picture is a still. */
const RESTING_FRAMES = 2;

const seen = new Vector3();

export interface StageOptions {
  /** For a recording: it keeps the best quality however slow it is, and its sizes are in real pixels. */
  isExact?: boolean;
  /** Hears, beforehand, when its work may block the page for seconds, and when that is over. */
  onStrain?: (isStrained: boolean) => void;
}

export class Stage {
  private readonly graphics: Graphics;
  private readonly quality: Quality;
  private readonly strain: Strain;
  private readonly camera = createCamera();
  private readonly life = new AbortController();
  private diorama: Diorama | null = null;
  private staged: { mission: Mission; assetCount: number } | null = null;
  /** In CSS pixels, at the last frame. */
  private size = { width: 1, height: 1 };
  /** Of this mission. */
  private framesDrawn = 0;
  /** The display's frames since the last was drawn. They are counted only until it rests. */
  private idleFrames = Infinity;

  /** @throws Error, fit to show, when there is no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly options: StageOptions = {},
  ) {
    try {
      this.graphics = openGraphics(canvas);
    } catch (error) {
      retryIfRecovering();
      throw error;
    }
    this.quality = new Quality(this.graphics.hasGpu);
    this.strain = new Strain(options.onStrain);
    reloadIfNeverRestored(canvas, this.life.signal);
  }

  /** Builds a mission's scene in place of the last, and readies it on the GPU. */
  load(mission: Mission): void {
    this.strain.begin();
    const diorama = new Diorama(mission, this.graphics.anisotropy);
    if (!this.isLost) prepare(this.graphics.renderer, diorama.scene, this.camera);
    // Only now, so that the shaders which the two share are not compiled again.
    this.diorama?.dispose();
    this.diorama = diorama;
    this.staged = { mission, assetCount: mission.assets.loadedCount };
    this.framesDrawn = 0;
    this.quality.reconsider();
  }

  /** Whether that mission's scene is built, with every asset that has come for it. */
  holds(mission: Mission): boolean {
    const { staged } = this;
    return staged?.mission === mission && staged.assetCount === mission.assets.loadedCount;
  }

  /**
   * The picture follows from the arguments alone. Only its quality follows the frame rate. A caller
   * that knows the canvas's `size` in CSS pixels spares the page a layout.
   */
  draw(world: World, tick: number, lens: Lens, size = sizeOf(this.canvas)): void {
    const { camera, canvas, diorama } = this;
    if (!diorama) return;
    // The first is a still that waits for the launch, and it puts the ornaments on the GPU.
    const isBest = this.framesDrawn === 0 || this.options.isExact;
    const tier = isBest ? itemAt(TIERS, 0) : this.quality.tier;
    this.timeFrame();
    // A coarse shader is compiled when it is first drawn, and every shader after a lost context.
    if (!this.graphics.hasGpu || isCoarse(tier) || this.isLost) this.strain.begin();
    else this.strain.noteEasyFrame();
    this.size = size;
    this.fitCanvas(tier);
    aim(camera, lens, this.size.width / this.size.height);
    if (this.isLost) return;
    diorama.arrange(world, tick, {
      camera,
      heightPixels: canvas.height,
      insideSeat: lens.insideSeat,
      thermal: lens.thermal ?? false,
      detail: tier.detail,
      flashes: lens.flashes,
    });
    this.graphics.renderer.setClearColor(diorama.air.climate.horizon);
    this.graphics.renderer.render(diorama.scene, camera);
  }

  /** For a picture that has come to rest. True if the next frame, drawn at its best, will be finer. */
  refine(): boolean {
    const isCoarser = this.framesDrawn > 1 && this.quality.tier !== itemAt(TIERS, 0);
    if (isCoarser) this.framesDrawn = 0;
    return isCoarser;
  }

  /** CSS pixels in the last frame drawn, or null behind the eye. */
  project(point: Point): { x: number; y: number } | null {
    if (seen.copy(point).applyMatrix4(this.camera.matrixWorldInverse).z >= 0) return null;
    const { x, y } = seen.applyMatrix4(this.camera.projectionMatrix);
    return { x: ((1 + x) / 2) * this.size.width, y: ((1 - y) / 2) * this.size.height };
  }

  dispose(): void {
    this.life.abort();
    this.strain.end();
    this.diorama?.dispose();
    this.diorama = this.staged = null;
    this.graphics.renderer.dispose();
    // A browser allows only a few contexts, and would keep this one until it collects the canvas.
    this.graphics.renderer.forceContextLoss();
  }

  private get isLost(): boolean {
    return this.graphics.renderer.getContext().isContextLost();
  }

  private timeFrame(): void {
    this.framesDrawn++;
    this.quality.noteFrame(performance.now());
    if (this.idleFrames >= RESTING_FRAMES) requestAnimationFrame(this.watchForRest);
    // The next look may come within this same frame of the display.
    this.idleFrames = -1;
  }

  private readonly watchForRest = (): void => {
    if (++this.idleFrames < RESTING_FRAMES) requestAnimationFrame(this.watchForRest);
    else this.quality.noteRest();
  };

  private fitCanvas({ share, maxLines }: Tier): void {
    const { canvas } = this;
    const afforded = Math.min(devicePixelRatio * share, maxLines / this.size.height);
    const scale = this.options.isExact ? 1 : afforded;
    const [width, height] = [
      Math.ceil(this.size.width * scale),
      Math.ceil(this.size.height * scale),
    ];
    if (canvas.width !== width || canvas.height !== height) {
      this.graphics.renderer.setSize(width, height, false);
    }
  }
}
