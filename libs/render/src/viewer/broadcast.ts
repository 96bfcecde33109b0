// What the viewer is handed: a mission to show, and perhaps someone who works the camera.
import type { CameraShot, InstantReplay, Take, World } from '@podbay/sim';
import type { Moment } from '../overlay/captions';
import type { Projection } from '../overlay/name-tags';
import type { Brush, Size } from '../overlay/paint';
import type { Lens } from '../scene/lens';
import type { Hearing } from '../sound/hearing';

/** A mission to show: one that is on air, or a spool being played. */
export interface Broadcast {
  readonly world: World;
  /** How fast its time is going, where that is not as fast as life. A pause is 0. */
  readonly speed?: number;
  /** Its director's choice, and null shows the map. With no director, it gets the classic one. */
  readonly shot?: CameraShot | null;
  /** It covers the director's shot. */
  readonly replay?: InstantReplay | null;
  /** Brings all of these up to date, and says what time that is. */
  now(): Moment;
}

/** What the camera sees, and whom the caption names. Every `Take` is one. */
export interface Viewpoint {
  view: Lens;
  shot: { subject: number } | null;
  /** Of the subject's mech, for a view from inside it, which has their sounds and no overlay. */
  instruments?: Hearing['instruments'] | undefined;
  /** Something else is shown in the scene's place, so it is not drawn. */
  isCovered?: boolean;
}

/** A frame that has just been drawn, for whatever is painted in register with it. */
export interface Shown {
  world: World;
  tick: number;
  /** In CSS pixels. */
  size: Size;
  project: Projection;
}

export interface CameraOperator {
  /** The height of a ship that follows a mech, as an angle above it. */
  readonly elevation: number;
  /**
   * Asked in every frame, even while the mission clock waits. Only `directed` itself leaves the
   * picture to the director, and lets instant replays on. Null shows the map.
   */
  take(world: World, tick: number, directed: Take | null): Viewpoint | null;
  /** Paints in CSS pixels. While there is one, the whole overlay is painted in every frame. */
  readonly paint?: ((brush: Brush, size: Size, project: Projection) => void) | undefined;
}
