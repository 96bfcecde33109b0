// The one presentation of a mission: the camera's view of the scene, and the overlay on it.
// It is handed its world and its time, and so is the same live and in review.
import type { Mission } from '@podbay/sim';
import { captionsAt, type Captions } from '../overlay/captions';
import { nameTagsAt, type Projection } from '../overlay/name-tags';
import { OverlayPainter } from '../overlay/overlay';
import { brushOf, loadFonts, sizeOf, type Brush, type Size } from '../overlay/paint';
import { isSame } from '../overlay/same';
import type { Timeliness } from '../overlay/timing';
import { Stage } from '../scene';
import type { Hearing } from '../sound/hearing';
import type { Broadcast, CameraOperator, Shown } from './broadcast';
import { Camerawork, type Picture } from './camerawork';

/** The viewer reads these afresh in every frame. */
export interface Presentation {
  readonly timeliness: Timeliness;
  readonly operator: CameraOperator;
  /** Leaves the overlay off, for a picture that is only a backdrop. */
  readonly bare: boolean;
  readonly compact: boolean;
}

export class Viewer {
  /** What the overlay last said. */
  captions: Captions | null = null;
  private readonly stage: Stage;
  private readonly sizes: ResizeObserver;
  private readonly life = new AbortController();
  /** In CSS pixels. It is kept, since reading it from the page can cost a layout. */
  private size: Size;
  private readonly brush: Brush;
  private readonly overlay: OverlayPainter;
  private camerawork: Camerawork | null = null;
  /** All that the scene and the overlay depended on when last drawn. While that holds, they are left. */
  private drawn: { scene?: unknown; overlay?: unknown } = {};
  private readonly project: Projection = (point) => this.stage.project(point);

  /** @throws Error without WebGL. */
  constructor(
    scene: HTMLCanvasElement,
    overlay: HTMLCanvasElement,
    private readonly presentation: () => Presentation,
  ) {
    this.stage = new Stage(scene);
    this.brush = brushOf(overlay);
    this.overlay = new OverlayPainter(this.brush);
    this.size = sizeOf(overlay);
    this.sizes = new ResizeObserver(() => (this.size = sizeOf(overlay)));
    this.sizes.observe(overlay);
    // Left on, it would keep the whole mission for as long as anything kept the canvas.
    const { signal } = this.life;
    scene.addEventListener('webglcontextrestored', () => this.invalidate(), { signal });
  }

  /** Builds its scene. Nothing is drawn until `draw`. */
  show(broadcast: Broadcast): void {
    this.build(broadcast.world.mission);
    this.camerawork = new Camerawork(broadcast);
    this.invalidate();
  }

  /** Null until it has been given a broadcast. */
  draw(): Shown | null {
    if (!this.camerawork) return null;
    const presentation = this.presentation();
    // Latecomers change the mission of a broadcast that is on.
    this.build(this.camerawork.broadcast.world.mission);
    const picture = this.camerawork.film(presentation.operator);
    const { world, moment, view, subject, instruments, isCovered, replay, cutSeconds } = picture;
    const { size, drawn, project } = this;
    const { tick } = moment;
    const again = replay && { ...replay.kill, speed: replay.speed };
    const isBare = presentation.bare || instruments;
    const captions = isBare ? null : captionsAt(world, moment, subject, again);
    // A sheet that has been bare is not scaled for the compact overlay.
    if (captions && !this.captions) this.overlay.sheet.invalidate();
    // The caption names a mech in the scene, and would lie over whatever covers that.
    this.captions = captions && isCovered ? { ...captions, pilot: null } : captions;

    const scene = [tick, world.mechsAt(tick).length, view, isCovered, size, devicePixelRatio];
    const overlay = [this.captions, cutSeconds, presentation.compact];
    const hasMoved = !isSame(scene, drawn.scene);
    this.drawn = { scene, overlay };
    if (hasMoved && !isCovered) this.stage.draw(world, tick, view, size);
    const isStale = this.overlay.sheet.isBehind || presentation.operator.paint !== undefined;
    if (hasMoved || isStale || !isSame(overlay, drawn.overlay)) this.paint(picture, presentation);
    return { world, tick, size, project };
  }

  /** A replay's time starts when it is first asked for, so it is not heard before it is seen. */
  hear(): Hearing | null {
    const { timeliness, operator } = this.presentation();
    if (!this.camerawork || (timeliness === 'replay' && !this.camerawork.latest)) return null;
    const heard = this.camerawork.overhear(operator);
    const { world, moment, speed, view, subject, instruments = null } = heard;
    return { ...moment, world, speed, listener: { ...view, seat: subject }, instruments };
  }

  dispose(): void {
    this.life.abort();
    this.sizes.disconnect();
    this.stage.dispose();
  }

  private build(mission: Mission): void {
    if (this.stage.holds(mission)) return;
    this.stage.load(mission);
    this.invalidate();
    const names = mission.seats.map(({ callsign, team }) => callsign + (team ?? '')).join('');
    void loadFonts(names).then(() => this.overlay.sheet.invalidate());
  }

  private paint(picture: Picture, { timeliness, operator, compact }: Presentation): void {
    const { overlay, brush, captions, size, project } = this;
    const { world, moment, view, subject, isCovered, replay, cutSeconds } = picture;
    const { tick } = moment;
    const isTagged = captions && !isCovered;
    const tags = isTagged ? nameTagsAt(world, tick, view, replay ? null : subject) : [];
    overlay.paint(
      captions && { tick, captions, airing: timeliness, tags, project, compact, cutSeconds },
      size,
    );
    if (!operator.paint) return;

    brush.save();
    brush.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    operator.paint(brush, size, project);
    brush.restore();
    // It may have been over the panels.
    overlay.sheet.invalidate();
  }

  private invalidate(): void {
    this.drawn = {};
    this.overlay.sheet.invalidate();
  }
}
