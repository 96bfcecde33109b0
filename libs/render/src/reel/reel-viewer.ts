// Draws a reel at any time that it is handed, wholly on two canvases, for a screen or for a tape.
import type { Reel } from '@podbay/sim';
import type { Projection } from '../overlay/name-tags';
import { brushOf, loadFonts, sizeOf, type Brush, type Size } from '../overlay/paint';
import { Stage } from '../scene';
import type { Hearing } from '../sound/hearing';
import { paintGraphics } from './graphics';
import { hearingOf } from './hearing';
import { FRAME } from './set';

export class ReelViewer {
  private readonly stage: Stage;
  private readonly brush: Brush;
  private reel: Reel | null = null;

  /**
   * With a `size`, in real pixels, it draws at its finest however long that takes. Without one it
   * fills the canvases' place on the page. @throws Error without WebGL.
   */
  constructor(
    scene: HTMLCanvasElement,
    overlay: HTMLCanvasElement,
    private readonly size?: Size,
  ) {
    this.stage = new Stage(scene, { isExact: size !== undefined });
    this.brush = brushOf(overlay);
  }

  /** It can be drawn at once, and has its fonts when this resolves. */
  async show(reel: Reel): Promise<void> {
    const { mission } = reel.playback;
    if (!this.stage.holds(mission)) this.stage.load(mission);
    this.reel = reel;
    const names = mission.seats.map(({ callsign, team }) => callsign + (team ?? '')).join('');
    const ranks = reel.segments.flatMap((segment) =>
      'result' in segment ? segment.result.promotions.map(({ rank }) => rank.title) : [],
    );
    await loadFonts(names + ranks.join('') + (reel.venueName ?? ''));
  }

  draw(seconds: number): void {
    const { reel, stage, brush } = this;
    if (!reel) return;
    const size = this.size ?? sizeOf(brush.canvas);
    const picture = reel.pictureAt(seconds);
    stage.draw(reel.playback.world, picture.tick, picture.view, size);

    const scale = Math.min(size.width / FRAME.width, size.height / FRAME.height);
    const project: Projection = (point) => {
      const at = stage.project(point);
      return at && { x: at.x / scale, y: at.y / scale };
    };
    this.clear(size, scale);
    const screen = { width: size.width / scale, height: size.height / scale };
    paintGraphics(brush, screen, reel, picture, project);
  }

  hear(seconds: number): Hearing | null {
    return this.reel && hearingOf(this.reel, seconds);
  }

  dispose(): void {
    this.stage.dispose();
  }

  private clear(size: Size, scale: number): void {
    const { brush } = this;
    const { canvas } = brush;
    const density = this.size ? 1 : devicePixelRatio;
    const [width, height] = [Math.ceil(size.width * density), Math.ceil(size.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    brush.reset();
    brush.scale(scale * density, scale * density);
  }
}
