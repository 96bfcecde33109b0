// A camera ship through one mission: who has its picture, and what its controls and the console do.
// It runs on wall time, so it can be flown before the launch and through a pause.
import type { CameraDirection, OnAir, TracksideCamera } from '@podbay/formats';
import type { Take } from '../director/film';
import { HEIGHT_STEP, raised, SHIP_ELEVATION, type CameraView } from '../director/ship';
import { surveyOf } from '../director/survey';
import { DEGREE, moveToward } from '../maths';
import { HANDS_OFF, type Controls } from '../mech/controls';
import type { Mission } from '../mission/mission';
import type { World } from '../world/world';
import { Authoring, type AuthoringDesk } from './authoring';
import { buttonsPressed, helmOf, type ShipButton } from './buttons';
import { Cameraman } from './cameraman';
import type { CamDraft } from './draft';
import { flyFree, takeOver, type FreeFlight } from './flight';
import { canFollow, Follower } from './follower';
import { swept } from './mount';

export type ShipMode =
  | { by: 'director' }
  | { by: 'pilot'; seat: number }
  | { by: 'trackside'; cameraman: Cameraman }
  | { by: 'manual'; flight: FreeFlight; isClamping: boolean };

type Stage = 'loaded' | 'launched' | 'over';

interface Picture {
  view: CameraView;
  shot: { subject: number } | null;
}

const HEIGHT_RADIANS_PER_SECOND = 24 * DEGREE;
/** After a longer stall it goes on from where it was. */
const MAX_STEP_SECONDS = 0.25;
/** From the ship, "this camera" is the nearest within this. */
const REACH_METRES = 30;
/** A ship that has been left this long at the launch has been forgotten. */
const FORGOTTEN_MS = 30_000;

export class CameraShip {
  mode: ShipMode = { by: 'director' };
  readonly authoring: Authoring;
  /** The cameras are being worked on, and so are drawn. */
  isAuthoring = false;
  private readonly follower = new Follower();
  private wantedElevation = SHIP_ELEVATION.usual;
  private controls = HANDS_OFF;
  private flownMs: number;
  private touchedMs = -Infinity;
  private readonly survey: Picture;
  private picture: Picture;
  /** As of the last picture. */
  private scene: { world: World; tick: number; stage: Stage } | null = null;
  private lastCamera: TracksideCamera | null = null;

  constructor(
    private readonly mission: Mission,
    draft: CamDraft,
    private readonly desk: AuthoringDesk,
  ) {
    this.authoring = new Authoring(draft, desk);
    this.flownMs = desk.now();
    this.picture = this.survey = { view: surveyOf(mission.map), shot: null };
  }

  get elevation(): number {
    return this.follower.elevation;
  }

  /** The picture has reached the result, and is the director's for good. */
  get isOver(): boolean {
    return this.scene?.stage === 'over';
  }

  get view(): CameraView {
    return this.picture.view;
  }

  /** A camera that was made in this mission is not one that the console knows. */
  get onAir(): OnAir {
    const { mode, mission, picture } = this;
    const id = mode.by === 'trackside' ? mode.cameraman.camera.id : null;
    const place = mission.cameras.findIndex((camera) => camera.id === id);
    const seat = mode.by === 'pilot' ? mode.seat : (picture.shot?.subject ?? null);
    return { by: mode.by, seat, camera: place < 0 ? null : place };
  }

  /** The one that it is looking through, or is flying near. */
  get thisCamera(): TracksideCamera | undefined {
    const { mode, authoring } = this;
    if (mode.by === 'trackside') return mode.cameraman.camera;
    if (mode.by === 'manual') return authoring.draft.nearest(mode.flight.view.eye, REACH_METRES);
    return undefined;
  }

  /** Takes each reading of the controls. */
  hold(controls: Controls): void {
    this.fly();
    const pressed = buttonsPressed(this.controls, controls);
    const { stickX, stickY, pedals } = (this.controls = controls);
    if (pressed.length > 0 || stickX || stickY || pedals) this.touchedMs = this.flownMs;
    for (const button of pressed) this.press(button);
  }

  /** A camera that the mission does not have is ignored. */
  direct(direction: CameraDirection): void {
    if (direction.to === 'height') return this.raise(direction.steps * HEIGHT_STEP);
    if (direction.to === 'director') this.switchTo({ by: 'director' });
    if (direction.to === 'pilot') this.switchTo({ by: 'pilot', seat: direction.seat });
    const camera = direction.to === 'trackside' && this.mission.cameras[direction.camera];
    if (camera) this.lookThrough(camera);
    this.isAuthoring = false;
  }

  take(world: World, tick: number, directed: Take | null): Picture | null {
    this.fly();
    const stage = stageOf(world);
    if (stage === 'launched' && this.scene?.stage === 'loaded') this.clearForLaunch();
    if (stage === 'over') this.switchTo({ by: 'director' });
    this.scene = { world, tick, stage };
    const picture = this.pictureOf(world, tick, directed);
    this.picture = picture ?? this.survey;
    return picture;
  }

  private pictureOf(world: World, tick: number, directed: Take | null): Picture | null {
    const { mode, follower } = this;
    follower.seat = mode.by === 'pilot' ? mode.seat : null;
    const followed = follower.take(world, tick, directed);
    if (mode.by === 'manual') return { view: mode.flight.view, shot: null };
    if (mode.by !== 'trackside') return followed;
    const { cameraman } = mode;
    const favourite = (this.picture.shot ?? directed?.shot)?.subject ?? null;
    const view = cameraman.film(world, tick, favourite, this.flownMs);
    return { view, shot: cameraman.subject === null ? null : { subject: cameraman.subject } };
  }

  private fly(): void {
    const { mode, controls, follower, authoring } = this;
    const nowMs = this.desk.now();
    const seconds = Math.min((nowMs - this.flownMs) / 1000, MAX_STEP_SECONDS);
    this.flownMs = nowMs;
    const climb = HEIGHT_RADIANS_PER_SECOND * seconds;
    if (this.isTracking) this.raise(controls.stickY * climb);
    follower.elevation = moveToward(follower.elevation, this.wantedElevation, climb);
    if (mode.by !== 'manual') return;
    const helm = helmOf(controls, mode.isClamping);
    mode.flight = flyFree(this.mission.ground, mode.flight, helm, seconds);
    if (mode.isClamping)
      authoring.sweep = swept(authoring.sweep, controls.stickX, controls.stickY, seconds);
  }

  private press(button: ShipButton): void {
    const { mode, authoring } = this;
    switch (button) {
      case 'directorOrManual':
        return this.switchTo(mode.by === 'manual' ? { by: 'director' } : this.manual());
      case 'nextCamera':
      case 'previousCamera':
        return this.stepCamera(button === 'nextCamera' ? 1 : -1);
      case 'nextPilot':
      case 'previousPilot':
        return this.stepPilot(button === 'nextPilot' ? 1 : -1);
      case 'raise':
      case 'lower':
        if (this.isTracking) this.raise(button === 'raise' ? HEIGHT_STEP : -HEIGHT_STEP);
        return;
      case 'slideOrClamp':
      case 'create':
        if (mode.by !== 'manual') return this.say('Switch to manual first');
        this.isAuthoring = true;
        if (button === 'create') authoring.create(mode.flight.view);
        mode.isClamping = button === 'slideOrClamp' && !mode.isClamping;
        return;
      case 'delete':
        return this.deleteThisCamera();
      case 'write':
        return void authoring.write();
      case 'discard':
        return authoring.discard();
    }
  }

  /** Otherwise the stick is no height control. */
  private get isTracking(): boolean {
    return this.mode.by === 'director' || this.mode.by === 'pilot';
  }

  private raise(radians: number): void {
    this.wantedElevation = raised(this.wantedElevation, radians);
  }

  private switchTo(mode: ShipMode): void {
    this.mode = mode;
    const isInHand = mode.by === 'manual' || mode.by === 'trackside';
    this.isAuthoring =
      isInHand && (this.isAuthoring || (this.scene?.stage ?? 'loaded') === 'loaded');
  }

  private manual(): ShipMode {
    return { by: 'manual', flight: takeOver(this.mission.ground, this.view), isClamping: false };
  }

  private lookThrough(camera: TracksideCamera): void {
    this.lastCamera = camera;
    this.switchTo({ by: 'trackside', cameraman: new Cameraman(camera) });
    // A second press may come before the next picture.
    if (this.scene) this.take(this.scene.world, this.scene.tick, null);
  }

  private stepCamera(by: 1 | -1): void {
    const { cameras } = this.authoring.draft;
    const from = cameras.findIndex(({ id }) => id === this.lastCamera?.id);
    const camera = stepped(cameras, from, by);
    if (camera) this.lookThrough(camera);
    else this.say('This map has no cameras');
  }

  private stepPilot(by: 1 | -1): void {
    const { scene } = this;
    const seats = (scene?.world.mission.seats ?? [])
      .map(({ index }) => index)
      .filter((seat) => scene && canFollow(scene.world, seat, scene.tick));
    const seat = stepped(seats, seats.indexOf(this.onAir.seat ?? -1), by);
    if (seat === undefined) this.say('Nobody is on the field');
    else this.switchTo({ by: 'pilot', seat });
  }

  /** The ship is left where the camera was, so that it can be made again. */
  private deleteThisCamera(): void {
    const camera = this.thisCamera;
    if (!camera) return this.say('Fly to a camera, or look through it, to delete it');
    if (this.authoring.draft.cameras.length === 1)
      return this.say('A map needs one camera. Create another first');
    this.authoring.delete(camera);
    if (this.mode.by === 'trackside') this.switchTo(this.manual());
    this.isAuthoring = true;
  }

  private clearForLaunch(): void {
    if (this.isAuthoring && this.flownMs - this.touchedMs > FORGOTTEN_MS)
      this.mode = { by: 'director' };
    if (this.mode.by === 'manual') this.mode.isClamping = false;
    this.isAuthoring = false;
  }

  private say(text: string): void {
    this.desk.tell({ tone: 'plain', text });
  }
}

function stageOf(world: World): Stage {
  if (world.latest('final')) return 'over';
  return world.schedule ? 'launched' : 'loaded';
}

/** Round a list. From none of them, -1, it goes to the first or the last. */
function stepped<Item>(items: readonly Item[], from: number, by: 1 | -1): Item | undefined {
  return items.at(from < 0 ? Math.min(by, 0) : (from + by) % items.length);
}
